//! The state that carries over from brick to brick. Undo restores it.

use super::Stats;
use crate::bag::Queue;
use crate::garbage::Garbage;
use crate::incoming::Incoming;
use crate::rules::scoring::Streak;
use crate::{Goal, Rules, Shape, Start, Wall};

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub wall: Wall,
    pub queue: Queue,
    pub held: Option<Shape>,
    pub hold_used: bool,
    pub garbage: Garbage,
    pub incoming: Incoming,
    pub streak: Streak,
    pub score: u64,
    pub lines: u32,
    /// Only bricks, keys, holds and garbage are counted, unless the game keeps statistics.
    pub stats: Stats,
}

impl Position {
    pub fn new(rules: &Rules, seed: u64, start: &Start) -> Self {
        let (options, policy) = (rules.options(), rules.policy());
        let mut wall = rules.wall();
        let columns = i32::from(options.columns);
        for (cell, block) in (0..).zip(&start.blocks) {
            if let Some(block) = *block {
                wall.fill(cell % columns, cell / columns, block);
            }
        }
        wall.clear_full_rows();
        let mut garbage = Garbage::new(seed, if let Goal::Garbage(rows) = options.goal { rows } else { 0 });
        garbage.refill(&mut wall, 0);
        Self {
            wall,
            queue: Queue::new(seed, policy.shapes, policy.dealing, options.queue, &start.queue),
            held: start.hold,
            hold_used: false,
            garbage,
            incoming: Incoming::new(seed),
            streak: Streak::default(),
            score: start.score,
            lines: start.lines,
            stats: Stats::default(),
        }
    }

    pub fn earn(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    pub fn to_start(&self, falling: Option<Shape>) -> Start {
        Start {
            blocks: self.wall.blocks().to_vec(),
            queue: falling.iter().chain(self.queue.dealt()).copied().collect(),
            hold: self.held,
            score: self.score,
            lines: self.lines,
        }
    }
}
