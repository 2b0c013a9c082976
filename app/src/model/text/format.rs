//! Numbers and times as players read them.

use brickfall_engine::{Millis, Ranking};

/// A whole number in groups of three digits: `12,300`.
pub fn number(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", self::number(thousands), number % 1000),
    }
}

/// A time to the millisecond: `1:02.345`.
pub fn time(millis: Millis) -> String {
    format!("{}:{:02}.{:03}", millis / 60_000, millis / 1000 % 60, millis % 1000)
}

/// A short time in seconds: `1.234`.
pub fn seconds(millis: u64) -> String {
    format!("{}.{:03}", millis / 1000, millis % 1000)
}

/// A number of hundredths, with two decimals: `1.39`.
pub fn two_decimals(hundredths: u64) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// What a game is ranked by.
pub fn value(ranking: Ranking, value: u64) -> String {
    match ranking {
        Ranking::Time => time(value.try_into().unwrap_or(Millis::MAX)),
        _ => number(value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inner_zeros_are_kept() {
        assert_eq!([0, 999, 1000, 12_003_040].map(number), ["0", "999", "1,000", "12,003,040"]);
        assert_eq!([7, 62_045, 3_600_000].map(time), ["0:00.007", "1:02.045", "60:00.000"]);
    }
}
