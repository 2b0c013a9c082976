//! Which leaderboards there are, and when they close.

use brickfall_app::model::{route::Period, variant::Variant};
use brickfall_engine::Date;

use super::Game;
use crate::clock::{self, HOUR, Millis};

/// How long after its day a Daily board still takes games that were begun before midnight.
const DAILY_GRACE: Millis = HOUR;

/// One leaderboard. Each version of a mode has its own, since their results do not compare.
#[derive(Clone, Debug, PartialEq)]
pub struct Leaderboard {
    mode: Variant,
    version: u32,
    period: Period,
    /// Any day that it covers.
    date: Date,
    /// The id of the event whose standings it is.
    event: Option<String>,
}

impl Leaderboard {
    /// Matches the keys of Daily boards, in SQL's `LIKE`.
    pub const DAILY_KEYS: &str = "%/date/%";

    /// The board of `period` that covers `date`. Daily has one a day, whatever the period.
    pub fn new(mode: Variant, period: Period, date: Date) -> Self {
        let period = if mode.is_daily() { Period::Day } else { period };
        Self { mode, version: mode.version(), period, date, event: None }
    }

    pub fn event_key(event: &str) -> String {
        format!("event/{event}")
    }

    /// The board that a game's reported rank refers to.
    pub fn main_for(game: &Game) -> Self {
        Self { version: game.version, event: game.event.clone(), ..Self::new(game.mode, Period::All, game.date) }
    }

    /// Every board that a game counts for. The order is fixed, so that writers cannot deadlock.
    pub fn all_for(game: &Game) -> Vec<Self> {
        let main = Self::main_for(game);
        if game.mode.is_daily() || game.event.is_some() {
            return vec![main];
        }
        Period::ALL.map(|period| Self { period, ..main.clone() }).to_vec()
    }

    /// Its name in the database.
    pub fn key(&self) -> String {
        if let Some(event) = &self.event {
            return Self::event_key(event);
        }
        let kind = if self.mode.is_daily() { "date" } else { self.period.name() };
        format!("{}/{}/{kind}/{}", self.mode.id(), self.version, self.first_day(self.date))
    }

    /// When it stops taking games; never for the board of all time.
    pub fn closes(&self) -> Option<Millis> {
        if self.period == Period::All {
            return None;
        }
        let mut following = (1..=31).map(|days| Date::from_days(self.date.days() + days));
        let end = clock::start_of(following.find(|&date| self.first_day(date) == date)?);
        Some(if self.mode.is_daily() { end + DAILY_GRACE } else { end })
    }

    /// The start of the period that holds `date`. Weeks start on Monday.
    fn first_day(&self, date: Date) -> Date {
        const THURSDAY: u32 = 3;
        let elapsed = match self.period {
            Period::All => date.days(),
            Period::Month => date.year_month_day().2 - 1,
            Period::Week => (date.days() + THURSDAY) % 7,
            Period::Day => 0,
        };
        Date::from_days(date.days().saturating_sub(elapsed))
    }
}

/// Everyone gets the same bricks in a Daily, so its replays are hidden until its board closes.
/// Only the store knows when those of an event open.
pub fn hidden_until(game: &Game, now: Millis) -> Option<Millis> {
    Leaderboard::main_for(game).closes().filter(|&closes| game.mode.is_daily() && now < closes)
}

pub fn is_hidden(game: &Game, now: Millis) -> bool {
    hidden_until(game, now).is_some()
}

#[cfg(test)]
mod tests {
    use brickfall_engine::Mode;

    use super::*;

    #[test]
    fn periods_follow_the_utc_calendar() {
        let start = |date: &str| clock::start_of(date.parse().unwrap());
        let board = |mode: Mode, period| {
            let board = Leaderboard::new(mode.into(), period, "2028-02-27".parse().unwrap());
            (board.key(), board.closes())
        };
        let expected = [
            (Mode::Sprint, Period::All, "sprint/1/all/1970-01-01", None),
            (Mode::Sprint, Period::Month, "sprint/1/month/2028-02-01", Some(start("2028-03-01"))),
            (Mode::Sprint, Period::Week, "sprint/1/week/2028-02-21", Some(start("2028-02-28"))),
            (Mode::Sprint, Period::Day, "sprint/1/day/2028-02-27", Some(start("2028-02-28"))),
            (Mode::Daily, Period::All, "daily/1/date/2028-02-27", Some(start("2028-02-28") + HOUR)),
        ];
        for (mode, period, key, closes) in expected {
            assert_eq!(board(mode, period), (key.to_owned(), closes));
        }
    }
}
