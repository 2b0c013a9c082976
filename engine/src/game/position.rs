//! The part of a game that outlasts a brick: what undo restores, and what a game can start from.

use crate::bag::Queue;
use crate::garbage::Garbage;
use crate::rules::scoring::Streak;
use crate::{Block, Goal, Rules, Shape, Wall};

/// A position to start a game from. Begin with [`Start::default`], which is an empty wall.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// The stack, row by row from the floor. Full rows are left out of the game.
    pub blocks: Vec<Option<Block>>,
    /// The first bricks, soonest first.
    pub queue: Vec<Shape>,
    /// The brick in hold.
    pub hold: Option<Shape>,
    /// The score so far.
    pub score: u64,
    /// The lines so far.
    pub lines: u32,
}

/// Why a [`Start`] does not suit a game's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The stack is too tall, or its rows are not as wide as the wall.
    #[error("the starting stack does not fit the wall")]
    Stack,
    /// The queue or hold has a brick that the rule set lacks.
    #[error("the starting position has a brick that its rule set lacks")]
    Shape,
    /// The queue is longer than [`Start::LONGEST_QUEUE`].
    #[error("the starting queue has more than {} bricks", Start::LONGEST_QUEUE)]
    Queue,
}

impl Start {
    /// The most bricks in [`Start::queue`].
    pub const LONGEST_QUEUE: usize = 1000;

    pub(super) fn check(&self, rules: &Rules) -> Result<(), StartError> {
        let wall = rules.wall();
        let (columns, ceiling) = (wall.bits().columns() as usize, wall.bits().ceiling() as usize);
        if !self.blocks.len().is_multiple_of(columns) || self.blocks.len() > columns * ceiling {
            Err(StartError::Stack)
        } else if self.queue.len() > Self::LONGEST_QUEUE {
            Err(StartError::Queue)
        } else if !self.queue.iter().chain(&self.hold).all(|shape| rules.shapes().contains(shape)) {
            Err(StartError::Shape)
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub wall: Wall,
    pub queue: Queue,
    pub held: Option<Shape>,
    pub hold_used: bool,
    pub garbage: Garbage,
    pub streak: Streak,
    pub score: u64,
    pub lines: u32,
    pub bricks: u32,
    pub keys: u32,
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
            streak: Streak::default(),
            score: start.score,
            lines: start.lines,
            bricks: 0,
            keys: 0,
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
