//! A game's options, before they are checked.

use std::ops::RangeInclusive;

use crate::bitboard::LARGEST;

/// How bricks look, turn, fall and score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleSet {
    /// Seven bricks on 12×20, with no kicks.
    Classic,
    /// Eight bricks that turn about their lower-left corner.
    Bricks,
    /// Kicks, hold, the 7-bag, lock delay and spins.
    Modern,
}

impl RuleSet {
    /// Every rule set. Replays count them in this order.
    pub const ALL: &[Self] = &[Self::Classic, Self::Bricks, Self::Modern];

    /// Its name in URLs.
    pub const fn name(self) -> &'static str {
        ["classic", "bricks", "modern"][self as usize]
    }
}

/// The kick table of the `modern` rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kicks {
    /// The Super Rotation System, which has no half turn.
    Srs,
    /// SRS with symmetric kicks for the I, and half turns.
    SrsPlus,
}

impl Kicks {
    /// Every table. Replays count them in this order.
    pub const ALL: &[Self] = &[Self::Srs, Self::SrsPlus];

    /// Its name in URLs.
    pub const fn name(self) -> &'static str {
        ["srs", "srs-plus"][self as usize]
    }
}

/// What ends a game, other than topping out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing.
    Survive,
    /// Clearing this many lines.
    Lines(u16),
    /// Playing for this many seconds.
    Seconds(u16),
    /// Clearing this many rows of garbage.
    Garbage(u16),
    /// Placing this many bricks.
    Bricks(u16),
    /// Nothing, and a top-out only empties the wall. There is undo.
    Zen,
    /// Outlasting the other seats of a [versus](crate::versus) round, or its ten minutes. A rising
    /// level follows the clock.
    Outlast,
}

impl Goal {
    /// Its number of lines, seconds, rows or bricks.
    pub const fn count(self) -> Option<u16> {
        match self {
            Self::Lines(count) | Self::Seconds(count) | Self::Garbage(count) | Self::Bricks(count) => Some(count),
            Self::Survive | Self::Zen | Self::Outlast => None,
        }
    }
}

/// Everything that can be chosen about a game. Begin with [`Options::of`] or
/// [`Mode::options`](crate::Mode::options) and set fields; [`Rules::new`](crate::Rules::new) checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The rule set.
    pub rule_set: RuleSet,
    /// The wall's width.
    pub columns: u8,
    /// The wall's visible height.
    pub rows: u8,
    /// The starting level.
    pub level: u8,
    /// Whether the level rises.
    pub rising: bool,
    /// What ends the game.
    pub goal: Goal,
    /// Whether the game begins with a countdown.
    pub race: bool,
    /// Whether there is hold.
    pub hold: bool,
    /// How many coming bricks are shown.
    pub queue: u8,
    /// The kick table. Only `modern` has kicks.
    pub kicks: Kicks,
    /// Whether bricks fall and lock by themselves.
    pub gravity: bool,
}

/// An option that is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{option} must be from {} to {}", range.start(), range.end())]
pub struct OptionsError {
    /// The name of the field of [`Options`].
    option: &'static str,
    /// The values that it takes.
    range: RangeInclusive<u16>,
}

impl Options {
    /// The range of [`Options::columns`] and [`Options::rows`].
    pub const SIZES: RangeInclusive<u16> = 4..=LARGEST as u16;
    /// The range of [`Options::level`].
    pub const LEVELS: RangeInclusive<u16> = 1..=30;
    /// The range of [`Options::queue`].
    pub const QUEUES: RangeInclusive<u16> = 0..=6;
    /// The range of a [`Goal`]'s number.
    pub const GOALS: RangeInclusive<u16> = 1..=10_000;

    /// A rule set's own options, with no goal.
    pub const fn of(rule_set: RuleSet) -> Self {
        let modern = matches!(rule_set, RuleSet::Modern);
        Self {
            rule_set,
            columns: if matches!(rule_set, RuleSet::Classic) { 12 } else { 10 },
            rows: 20,
            level: 1,
            rising: !modern,
            goal: Goal::Survive,
            race: false,
            hold: modern,
            queue: if modern { 5 } else { 1 },
            kicks: Kicks::SrsPlus,
            gravity: true,
        }
    }

    pub(super) fn check(&self) -> Result<(), OptionsError> {
        let numbers = [
            ("columns", self.columns.into(), Self::SIZES),
            ("rows", self.rows.into(), Self::SIZES),
            ("level", self.level.into(), Self::LEVELS),
            ("queue", self.queue.into(), Self::QUEUES),
            ("goal", self.goal.count().unwrap_or(1), Self::GOALS),
        ];
        match numbers.into_iter().find(|(_, value, range)| !range.contains(value)) {
            Some((option, _, range)) => Err(OptionsError { option, range }),
            None => Ok(()),
        }
    }
}
