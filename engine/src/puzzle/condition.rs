//! What a lesson may ask of every brick, beside its task.

use crate::{Game, Lock, Spin, finesse};

/// A rule that each brick must keep. The solver knows nothing of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// No empty cell is left under a filled one.
    NoHoles,
    /// Nothing but a quad clears lines.
    Quads,
    /// Nothing but a quad or a spin clears lines.
    BackToBack,
    /// No press is [wasted](finesse::wasted).
    Finesse,
    /// None of the garbage that waits enters the wall.
    NoGarbage,
}

impl Condition {
    /// Whether `lock`, which has just happened in `game`, keeps it.
    pub fn is_kept(self, game: &Game, lock: &Lock) -> bool {
        let wall = game.wall().bits();
        let is_covered = |x, y| !wall.is_filled(x, y) && wall.is_filled(x, y + 1);
        match self {
            Self::NoHoles => !(0..wall.columns()).any(|x| (0..wall.height()).any(|y| is_covered(x, y))),
            Self::Quads => matches!(lock.clear.lines(), 0 | 4),
            Self::BackToBack => matches!(lock.clear.lines(), 0 | 4) || lock.clear.spin != Spin::None,
            Self::Finesse => finesse::wasted(game.rules(), lock).unwrap_or(0) == 0,
            Self::NoGarbage => lock.exchange.entered == 0,
        }
    }
}
