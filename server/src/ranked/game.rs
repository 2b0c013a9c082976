//! A ranked game's result.

use brickfall_app::{model::variant::Variant, pages::replay::Played};
use brickfall_engine::Date;

use crate::clock::Millis;

/// What the server found when it replayed a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: String,
    pub mode: Variant,
    /// The version of the mode's rules.
    pub version: u32,
    /// The day that it counts for.
    pub date: Date,
    pub played: Millis,
    pub score: u64,
    pub lines: u32,
    pub time: u32,
    /// A game that an earlier release stored has none until the server has counted them.
    pub bricks: Option<u32>,
    /// Lower is better: the time of a race, or minus the score. An unfinished race has none.
    pub sort: Option<i64>,
    /// The id of the event that it was played in. Such a game counts nowhere else.
    pub event: Option<String>,
}

impl Game {
    /// The score, or the milliseconds of a race. An unfinished race has none.
    pub fn value(&self) -> Option<u64> {
        self.sort.map(i64::unsigned_abs)
    }

    /// Its sort value on the leaderboards. A score of 0 takes no place there, and nor does an unfinished race.
    pub fn ranked_sort(&self) -> Option<i64> {
        self.sort.filter(|&sort| sort != 0)
    }
}

impl From<&Game> for Played {
    fn from(game: &Game) -> Self {
        Self { mode: game.mode, date: game.date, value: game.value(), lines: game.lines }
    }
}
