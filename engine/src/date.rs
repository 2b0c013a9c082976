//! The UTC day that names a Daily game.

use std::fmt;
use std::str::FromStr;

/// A day from 1970-01-01 to 9999-12-31, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u32);

/// Text that names no [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is written YYYY-MM-DD, from 1970-01-01 on")]
#[non_exhaustive]
pub struct DateError;

const FIRST_YEAR: u32 = 1970;

impl Date {
    /// The last day there is.
    pub(crate) const MAX: Self = Self(2_932_896);

    /// The day that is `days` after 1970-01-01, or else 9999-12-31.
    pub const fn from_days(days: u32) -> Self {
        if days < Self::MAX.0 { Self(days) } else { Self::MAX }
    }

    /// The day that holds a Unix time in milliseconds.
    pub fn from_unix_millis(millis: u64) -> Self {
        Self::from_days(u32::try_from(millis / 86_400_000).unwrap_or(u32::MAX))
    }

    /// The days since 1970-01-01. This is the seed of the day's Daily game.
    pub const fn days(self) -> u32 {
        self.0
    }

    /// The year, the month from 1, and the day of the month from 1.
    pub fn year_month_day(self) -> (u32, u32, u32) {
        let mut year = FIRST_YEAR + self.0 / 366;
        while days_before(year + 1) <= self.0 {
            year += 1;
        }
        let (mut month, mut day) = (1, self.0 - days_before(year));
        while day >= month_length(year, month) {
            day -= month_length(year, month);
            month += 1;
        }
        (year, month, day + 1)
    }
}

fn days_before(year: u32) -> u32 {
    let leap_years_before = |year: u32| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    365 * (year - FIRST_YEAR) + leap_years_before(year) - leap_years_before(FIRST_YEAR)
}

fn month_length(year: u32, month: u32) -> u32 {
    match month {
        2 => days_before(year + 1) - days_before(year) - 337,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.year_month_day();
        write!(formatter, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let number = |range| text.get(range).and_then(|digits: &str| digits.parse().ok()).ok_or(DateError);
        let (year @ FIRST_YEAR.., month @ 1..=12, day @ 1..) = (number(0..4)?, number(5..7)?, number(8..10)?) else {
            return Err(DateError);
        };
        let date = Self(days_before(year) + (1..month).map(|month| month_length(year, month)).sum::<u32>() + day - 1);
        // Writing it out again refuses 30 February, other separators and trailing text at once.
        if date.to_string() == text { Ok(date) } else { Err(DateError) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_days_read_and_write_alike() {
        for (text, days) in
            [("1970-01-01", 0), ("2000-02-29", 11_016), ("2100-03-01", 47_541), ("9999-12-31", 2_932_896)]
        {
            assert_eq!(text.parse(), Ok(Date(days)));
            assert_eq!(Date::from_days(days).to_string(), text);
        }
    }

    #[test]
    fn days_that_do_not_exist_are_refused() {
        for text in
            ["2100-02-29", "2026-13-01", "2026-1-5", "1969-12-31", "2026/01/05", "2026-01-05x", "２026-01-05", ""]
        {
            assert_eq!(text.parse::<Date>(), Err(DateError), "{text}");
        }
    }

    #[test]
    fn the_day_turns_at_utc_midnight() {
        assert_eq!(Date::from_unix_millis(86_399_999).days(), 0);
        assert_eq!(Date::from_unix_millis(86_400_000).days(), 1);
    }
}
