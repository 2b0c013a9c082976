//! Which of a puzzle's bricks can be placed next.

use crate::{Shape, Start};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Hand {
    /// The bricks that have been taken from the queue.
    taken: usize,
    held: Option<Shape>,
}

impl Hand {
    pub fn new(start: &Start) -> Self {
        Self { taken: 0, held: start.hold }
    }

    /// The brick that is placed with hold pressed first or not, and the hand after it; none if it is not the puzzle's.
    pub fn play(self, queue: &[Shape], hold: bool) -> Option<(Shape, Self)> {
        let (falling, taken) = (self.falling(queue), self.taken + 1);
        match (hold, self.held) {
            (false, held) => Some((falling?, Self { taken, held })),
            (true, Some(held)) => Some((held, Self { taken, held: falling })),
            (true, None) => Some((*queue.get(taken)?, Self { taken: taken + 1, held: falling })),
        }
    }

    pub fn falling(self, queue: &[Shape]) -> Option<Shape> {
        queue.get(self.taken).copied()
    }

    /// The bricks that are left, the held one first.
    pub fn left(self, queue: &[Shape]) -> impl Iterator<Item = Shape> {
        self.held.into_iter().chain(queue.iter().skip(self.taken).copied())
    }
}
