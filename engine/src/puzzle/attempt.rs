//! Judging a player's bricks.

use super::Puzzle;
use super::hand::Hand;
use super::task::Progress;
use crate::{Lock, Shape};

/// One try at a puzzle. For undo, keep a clone from before each lock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    queue: Vec<Shape>,
    /// None once a brick was placed that is not the puzzle's.
    hand: Option<Hand>,
    progress: Progress,
}

/// How an [`Attempt`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Bricks are left. A game that has topped out is the caller's to notice.
    Open,
    /// The task is done.
    Solved,
    /// The puzzle's bricks are used up, or another was placed.
    Failed,
}

impl Puzzle {
    /// A try from the beginning.
    pub fn attempt(&self) -> Attempt {
        Attempt { queue: self.start.queue.clone(), hand: Some(Hand::new(&self.start)), progress: self.progress() }
    }
}

impl Attempt {
    /// Takes the game's next lock, unless the attempt is decided.
    pub fn follow(&mut self, lock: &Lock) {
        if let (Standing::Open, Some(hand)) = (self.standing(), self.hand) {
            self.hand = hand.play(&self.queue, lock.held).map(|(_, hand)| hand);
            if self.hand.is_some() {
                self.progress = self.progress.after(&lock.clear, lock.exchange.dug);
            }
        }
    }

    /// The puzzle's bricks that can still be placed.
    pub fn bricks_left(&self) -> usize {
        self.hand.map_or(0, |hand| hand.left(&self.queue).count())
    }

    /// The lines, clears or rows of the task that are still to come.
    pub fn to_do(&self) -> u32 {
        self.progress.left
    }

    /// How it stands.
    pub fn standing(&self) -> Standing {
        match self.bricks_left() {
            _ if self.progress.is_done() => Standing::Solved,
            0 => Standing::Failed,
            _ => Standing::Open,
        }
    }
}
