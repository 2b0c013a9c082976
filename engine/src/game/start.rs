//! What a game can start from, other than an empty wall.

use crate::{Block, Rules, Shape};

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
