//! The server's time. Whatever depends on it takes it as an argument, so tests can make it up.

use std::time::{SystemTime, UNIX_EPOCH};

use brickfall_engine::Date;

/// Milliseconds: a span, or a moment counted from 1970 in UTC.
pub type Millis = i64;

pub const MINUTE: Millis = 60_000;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;

pub fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as Millis
}

pub fn date_at(moment: Millis) -> Date {
    Date::from_unix_millis(moment as u64)
}

pub fn start_of(date: Date) -> Millis {
    Millis::from(date.days()) * DAY
}
