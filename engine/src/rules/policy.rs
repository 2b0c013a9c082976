//! The points on which rule sets differ. The game loop reads these and never asks which set it is.

use crate::bag::Dealing;
use crate::{Mask, Millis, Shape};

/// A time shorter than the engine's millisecond, for speeds of many rows a frame.
pub(crate) type Micros = u32;

#[derive(Debug)]
pub(crate) struct Policy {
    pub shapes: &'static [Shape],
    /// By [`Shape`], then by facing.
    pub masks: &'static [[Mask; 4]],
    pub dealing: Dealing,
    pub entry: Entry,
    pub overflow: Overflow,
    /// Whether turns kick, and a T can spin.
    pub kicks: bool,
    /// The time a row of fall takes at a level; 0 is instant.
    pub fall_time: fn(u32) -> Micros,
    /// How long a brick rests before it locks, given the fall time.
    pub lock_delay: fn(Micros) -> Millis,
    /// How many moves restart the lock delay, if any does.
    pub lock_resets: Option<u32>,
    pub soft_drop: SoftDrop,
    /// The level earned by a score and a number of lines.
    pub level: fn(u64, u32) -> u32,
    pub scoring: Scoring,
}

/// Where a new brick appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// Wholly inside the wall, centred to the left.
    Inside,
    /// With its lowest row on the wall's top row, centred to the right.
    Peeking,
    /// Just above the wall, centred to the left. It then falls a row at once.
    Above,
}

/// What becomes of cells that lock above the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overflow {
    Kept,
    Lost,
    /// They are kept, but a brick that is wholly up there ends the game.
    LockOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SoftDrop {
    /// At the player's own speed.
    Handling,
    /// At this time a row. It locks a resting brick, and must be pressed again for the next one.
    Firm(Micros),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scoring {
    /// Whether clears are multiplied by the level.
    pub by_level: bool,
    /// Whether soft and hard drops pay.
    pub drops: bool,
    /// Whether back-to-backs, combos and perfect clears pay.
    pub bonuses: bool,
}

pub(super) fn level_by_lines(_score: u64, lines: u32) -> u32 {
    lines / 10 + 1
}

/// Looks up a level, from 1, in a table whose last entry holds for all higher ones.
pub(super) fn at_level(table: &[Micros], level: u32) -> Micros {
    table[(level as usize).clamp(1, table.len()) - 1]
}
