//! What a player can do to a game.

use crate::incoming::Arrival;
use crate::{Handling, Turn};

/// One of the controls that move a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Shift left, and auto-shift while held.
    Left,
    /// Shift right, and auto-shift while held.
    Right,
    /// Fall faster while held.
    SoftDrop,
    /// Land and lock at once.
    HardDrop,
    /// A quarter turn to the right.
    Clockwise,
    /// A quarter turn to the left.
    Anticlockwise,
    /// A half turn, where the rules have one.
    HalfTurn,
    /// Swap the brick with the held one, where the rules have hold.
    Hold,
}

impl Action {
    /// Every action. Replays count them in this order.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::HalfTurn,
        Self::Hold,
    ];

    /// The turn that this action asks for, if it is one.
    pub(crate) const fn turn(self) -> Option<Turn> {
        match self {
            Self::Clockwise => Some(Turn::Clockwise),
            Self::Anticlockwise => Some(Turn::Anticlockwise),
            Self::HalfTurn => Some(Turn::Half),
            _ => None,
        }
    }

    /// The columns to the right that this action shifts by, if it is a shift.
    pub const fn shift(self) -> Option<i32> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }
}

/// Anything that changes a game, other than time passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key goes down. Pressing one that is down already does nothing.
    Press(Action),
    /// A key goes up.
    Release(Action),
    /// An action happens once and nothing stays held, as when a finger drags one cell.
    Step(Action),
    /// Every key goes up.
    ReleaseAll,
    /// The player paused here, which releases every key. Game time stands still in a pause, so it
    /// has no length, and no move can fall inside it.
    Pause,
    /// The player changed their handling.
    Handling(Handling),
    /// Takes back the last brick and any hold before it, in Zen or after [`Input::Unranked`].
    Undo,
    /// The player ends the game.
    GiveUp,
    /// From here on the game cannot be ranked, and it has undo.
    Unranked,
    /// A rival's attack arrives. The game cannot be ranked.
    Attack(Arrival),
    /// A versus round ends with this seat still standing. Other games ignore it, and cannot be ranked.
    Outlast,
}
