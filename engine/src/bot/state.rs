//! What a line of play carries from one brick to the next.

use super::{Board, Move, Position};
use crate::incoming::MOST_A_BRICK;
use crate::versus::attack;
use crate::{Shape, Spin};

/// Garbage beyond this tops out any stack, so it is not counted.
const MOST_WAITING: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub board: Board,
    /// The brick that can be played instead of the next one: the held one, or with an empty hold the one in hand.
    pub reserve: Shape,
    /// The last clear was a quad or a spin.
    pub hard: bool,
    /// Clearing locks in a row.
    pub clears: u8,
    /// The rows of garbage that wait.
    pub waiting: u8,
    /// The rows that have entered. Their holes are unknown, so they are not on the board: they only lift it.
    pub lifted: u8,
}

impl State {
    pub fn of(position: &Position, reserve: Shape) -> Self {
        let clears = position.combo.try_into().unwrap_or(u8::MAX);
        let waiting = waiting(position, |_| true);
        Self { board: position.board, reserve, hard: position.back_to_back, clears, waiting, lifted: 0 }
    }

    /// Locks a brick while the newest `unripe` of the waiting rows cannot enter yet, and returns its attack.
    pub fn lock(&mut self, Move { brick, spin }: Move, unripe: u8) -> u32 {
        let lines = self.board.lock(brick);
        if lines == 0 {
            let entering = self.waiting.saturating_sub(unripe).min(MOST_A_BRICK as u8);
            (self.clears, self.waiting, self.lifted) = (0, self.waiting - entering, self.lifted + entering);
            return 0;
        }
        let (hard, perfect) = (lines == 4 || spin != Spin::None, self.board.rows().is_empty() && self.lifted == 0);
        let rows = attack(lines, spin, hard && self.hard, self.clears.into(), perfect);
        (self.hard, self.clears) = (hard, self.clears.saturating_add(1));
        self.waiting = u32::from(self.waiting).saturating_sub(rows) as u8;
        rows
    }

    pub fn hash(&self) -> u64 {
        let rest = [self.reserve as u8, self.hard.into(), self.clears, self.waiting, self.lifted, 0, 0, 1];
        self.board.hash(u64::from_le_bytes(rest).wrapping_mul(0xBF58_476D_1CE4_E5B9))
    }

    pub fn mirrored(&self) -> Self {
        Self { board: self.board.mirrored(), reserve: self.reserve.mirrored(), ..*self }
    }
}

/// The waiting rows of the attacks that `counts`, which is told the locks until each is ripe.
pub(super) fn waiting(position: &Position, counts: impl Fn(u32) -> bool) -> u8 {
    let (mut all, mut counted) = (0, 0);
    for &(rows, locks) in &position.waiting {
        let rows = rows.min(MOST_WAITING - all);
        all += rows;
        counted += if counts(locks) { rows } else { 0 };
    }
    counted as u8
}
