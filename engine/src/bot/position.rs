//! What the search is given.

use super::Board;
use super::state::State;
use crate::coach::Situation;
use crate::{Brick, Millis, Shape, Spin};

/// A place for a brick. Whether hold is pressed first follows from its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The brick at rest.
    pub brick: Brick,
    /// The spin that it scores there.
    pub spin: Spin,
}

impl Move {
    /// `brick` must be one of the `modern` rules.
    pub const fn new(brick: Brick, spin: Spin) -> Self {
        Self { brick, spin }
    }
}

/// A moment of a versus game, as its player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The stack.
    pub board: Board,
    /// The brick in hand, and then those on show. The search stops at a shape that `modern` lacks.
    pub queue: Vec<Shape>,
    /// The brick in hold.
    pub hold: Option<Shape>,
    /// The shapes that are left in the bag after the queue; none if that is not known.
    pub bag: Vec<Shape>,
    /// The last clear was a quad or a spin.
    pub back_to_back: bool,
    /// The clearing locks in a row so far.
    pub combo: u32,
    /// The attacks that wait, oldest first: the rows of each, and how many locks pass before they are ripe.
    pub waiting: Vec<(u32, u32)>,
    /// The brick in hand, where it has fallen to.
    pub(super) falling: Option<Brick>,
    pub(super) can_hold: bool,
    /// Unless it is zero, it tips the scales between first moves that are nearly as good. Without it,
    /// bots of one level would make the same moves with the same bricks.
    pub(super) whim: u64,
}

impl Position {
    /// A position with nothing held or waiting, and no streak.
    pub fn new(board: Board, queue: Vec<Shape>) -> Self {
        let (bag, waiting) = (Vec::new(), Vec::new());
        Self {
            board,
            queue,
            hold: None,
            bag,
            back_to_back: false,
            combo: 0,
            waiting,
            falling: None,
            can_hold: true,
            whim: 0,
        }
    }

    /// The situation, on a wall of 10×20, of a player who takes `period` for each brick.
    pub fn of(situation: &Situation, period: Millis) -> Self {
        let Situation { board, falling, streak, .. } = situation;
        Self {
            board: Board::new((0..board.height()).map(|y| board.row(y) as u16)),
            queue: [falling.shape].into_iter().chain(situation.queue.iter().copied()).collect(),
            hold: situation.held,
            bag: Shape::ALL.iter().copied().filter(|&shape| situation.bag >> shape as u8 & 1 == 1).collect(),
            back_to_back: streak.hard,
            combo: streak.clears,
            waiting: situation.waiting.iter().map(|&(rows, wait)| (rows, wait / period.max(1))).collect(),
            falling: Some(*falling),
            can_hold: situation.can_hold,
            whim: 0,
        }
    }

    /// Plays a move, and returns its attack. What waits is left as it is. Nothing happens if the
    /// brick does not fit, or if neither the hand nor hold offers its shape.
    pub fn play(&mut self, played: Move) -> Option<u32> {
        let (shape, in_hand) = (played.brick.shape, self.queue.first().copied());
        let swapped = self.hold.or(self.queue.get(1).copied());
        if !self.board.fits(played.brick) || in_hand? != shape && swapped? != shape {
            return None;
        }
        self.queue.remove(0);
        if in_hand != Some(shape) && std::mem::replace(&mut self.hold, in_hand).is_none() {
            self.queue.remove(0);
        }
        let mut state = State::of(self, shape);
        let attack = state.lock(played, 0);
        (self.board, self.back_to_back, self.combo) = (state.board, state.hard, state.clears.into());
        (self.falling, self.can_hold) = (None, true);
        Some(attack)
    }

    /// Adds a brick to the end of the queue, and takes it from the bag.
    pub fn reveal(&mut self, shape: Shape) {
        self.queue.push(shape);
        if self.bag == [shape] {
            self.bag = Shape::ALL[..7].to_vec();
        } else if self.bag.contains(&shape) {
            self.bag.retain(|&left| left != shape);
        } else {
            self.bag.clear();
        }
    }
}
