//! What happened, for sounds, effects and announcements.

use crate::incoming::{Arrival, Exchange};
use crate::{Brick, Ending};

/// Something that a game did in answer to an input or to time passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The countdown is over. A game without one has its first brick already, and does not report this.
    Begin,
    /// The brick moved one column.
    Shift,
    /// The brick turned.
    Turn,
    /// The brick went into hold.
    Hold,
    /// A brick became part of the wall.
    Lock(Lock),
    /// The level rose to this one.
    Level(u32),
    /// The last brick was taken back.
    Undo,
    /// Zen topped out, and the wall was emptied.
    Wipe,
    /// The game ended.
    Over(Ending),
    /// An attack arrived, and waits.
    Attacked(Arrival),
}

impl Event {
    /// How the brick locked, if that is what happened.
    pub const fn lock(&self) -> Option<Lock> {
        if let Self::Lock(lock) = self { Some(*lock) } else { None }
    }
}

/// Whether a T was turned into a tight place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spin {
    /// It was not.
    #[default]
    None,
    /// Three corners were filled, but not both of those that the T points to.
    Mini,
    /// A T-spin.
    Full,
}

/// How a brick locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Where it locked, before any row was cleared.
    pub brick: Brick,
    /// The rows it fell by hard drop, or none if it locked by itself.
    pub dropped: Option<u32>,
    /// The shifts and turns that were pressed for it since it entered.
    pub presses: u32,
    /// It came in by hold. [`Input::Undo`](crate::Input::Undo) takes that hold back too, so to play
    /// this same brick again, hold after the undo.
    pub held: bool,
    /// An [`Input::Step`](crate::Input::Step) acted on it since it entered, as a finger's gesture does.
    pub stepped: bool,
    /// It lies under other cells, so it could not have dropped straight there.
    pub tucked: bool,
    /// What it cleared and earned.
    pub clear: Clear,
    /// The garbage that it moved. In a game without rivals, what it sends goes nowhere.
    pub exchange: Exchange,
}

/// What a lock cleared and earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// The rows that went, as bit `y` for row `y`.
    pub rows: u64,
    /// The kind of spin.
    pub spin: Spin,
    /// This clear and the previous one were both quads or spins.
    pub back_to_back: bool,
    /// The clearing locks in a row before this one.
    pub combo: u32,
    /// The wall is empty now.
    pub perfect: bool,
    /// The score for it, without drop points.
    pub points: u64,
}

impl Clear {
    /// The number of rows that went.
    pub const fn lines(&self) -> u32 {
        self.rows.count_ones()
    }
}
