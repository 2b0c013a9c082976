//! How the player is doing at the puzzles, in this browser.

use brickfall_engine::Date;
use serde::{Deserialize, Serialize};

use crate::model::store::Store;

/// There is one value of this kind.
pub const PUZZLES: &str = "v1:puzzles";

const FIRST_RATING: u16 = 800;
/// A newcomer's rating moves twice as fast for so many puzzles.
const FINDING_THE_LEVEL: usize = 12;
/// The most that one puzzle can move a rating after that.
const STAKE: i32 = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub rating: u16,
    /// The puzzles whose first try has been rated, by their ids.
    pub tried: Vec<u32>,
    pub solved: Vec<u32>,
    /// The puzzles in a row that were solved at the first try, and the most that there have been.
    pub run: u32,
    pub best_run: u32,
    /// The last day whose puzzle was solved, counted from 1970, and the days in a row up to it.
    last_day: u32,
    days: u32,
}

impl Default for Record {
    fn default() -> Self {
        let (tried, solved) = Default::default();
        Self { rating: FIRST_RATING, tried, solved, run: 0, best_run: 0, last_day: 0, days: 0 }
    }
}

impl Record {
    /// Takes the outcome of a try. Only a puzzle's first moves the rating, and returns by how much.
    pub fn rate(&mut self, id: u32, difficulty: u16, is_solved: bool) -> Option<i32> {
        if is_solved && !self.solved.contains(&id) {
            self.solved.push(id);
        }
        if self.tried.contains(&id) {
            return None;
        }
        // Elo's curve as a straight line, in percent.
        let expected = (50 + (i32::from(self.rating) - i32::from(difficulty)) / 8).clamp(10, 90);
        let stake = if self.tried.len() < FINDING_THE_LEVEL { 2 * STAKE } else { STAKE };
        let change = stake * (100 * i32::from(is_solved) - expected) / 100;
        self.rating = self.rating.saturating_add_signed(change as i16);
        self.tried.push(id);
        self.run = if is_solved { self.run.saturating_add(1) } else { 0 };
        self.best_run = self.best_run.max(self.run);
        Some(change)
    }

    pub fn solve_daily(&mut self, day: Date) {
        if day.days() > self.last_day {
            (self.days, self.last_day) = (self.streak(day).saturating_add(1), day.days());
        }
    }

    pub fn has_solved_daily(&self, day: Date) -> bool {
        self.last_day == day.days()
    }

    /// The days in a row. Today's puzzle may be still to come.
    pub fn streak(&self, today: Date) -> u32 {
        if today.days().saturating_sub(self.last_day) <= 1 { self.days } else { 0 }
    }
}

impl Store {
    pub fn puzzle_record(&self) -> Record {
        self.read(PUZZLES, "").unwrap_or_default()
    }

    /// It changes what is stored now, so that no other tab's work is undone.
    pub fn change_puzzle_record<T>(&self, change: impl FnOnce(&mut Record) -> T) -> T {
        let mut record = self.puzzle_record();
        let result = change(&mut record);
        self.write(PUZZLES, "", &record);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_try_is_rated_and_a_surprise_counts_for_more() {
        let mut record = Record::default();
        assert_eq!([record.rate(1, 800, true), record.rate(2, 2000, true)], [Some(40), Some(72)]);
        assert_eq!([record.rate(3, 2000, false), record.rate(3, 2000, true)], [Some(-8), None]);
        assert_eq!((record.rating, record.run, record.best_run, record.solved), (904, 0, 2, vec![1, 2, 3]));
    }

    #[test]
    fn a_streak_lasts_through_the_next_day_and_no_longer() {
        let (mut record, day) = (Record::default(), |day: u32| Date::from_days(20_000 + day));
        // A tab that was left open may solve an older day's puzzle.
        [1, 2, 2, 1].into_iter().for_each(|number| record.solve_daily(day(number)));
        assert_eq!([2, 3, 4].map(|today| record.streak(day(today))), [2, 2, 0]);
        record.solve_daily(day(4));
        assert_eq!((record.streak(day(4)), record.has_solved_daily(day(5))), (1, false));
    }
}
