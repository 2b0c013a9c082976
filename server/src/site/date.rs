//! Dates as Hugo, Jekyll and Zola take them.

use brickfall_app::pages::Day;
use time::{
    Date, OffsetDateTime, Time, UtcOffset,
    format_description::{
        BorrowedFormatItem,
        well_known::{Rfc2822, Rfc3339},
    },
    macros::format_description,
    parsing::Parsed,
};

use crate::clock::Millis;

pub type Moment = OffsetDateTime;
type Pattern = &'static [BorrowedFormatItem<'static>];

/// `01/03/2026` is not among them, since it is a different day in different countries.
const DAYS: [Pattern; 6] = [
    format_description!("[year]-[month padding:none]-[day padding:none]"),
    format_description!("[year]/[month padding:none]/[day padding:none]"),
    format_description!("[day padding:none] [month repr:long case_sensitive:false] [year]"),
    format_description!("[day padding:none] [month repr:short case_sensitive:false] [year]"),
    format_description!("[month repr:long case_sensitive:false] [day padding:none], [year]"),
    format_description!("[month repr:short case_sensitive:false] [day padding:none], [year]"),
];
const TIME_AND_ZONE: Pattern = format_description!(
    version = 2,
    "[optional [[first [T][t][ ]][hour padding:none]:[minute][optional [:[second][optional [.[subsecond]]]]]\
     [optional [[optional [ ]][period case_sensitive:false]]]]]\
     [optional [[optional [ ]][offset_hour sign:mandatory][optional [[optional [:]][offset_minute]]]]]"
);
const NAMES_OF_UTC: [&str; 4] = ["Z", "z", " UTC", " GMT"];

/// A day without a time starts at midnight, and a time without a zone is in UTC.
pub fn parse(text: &str) -> Result<Moment, String> {
    let text = text.trim();
    let bare = NAMES_OF_UTC.iter().find_map(|name| text.strip_suffix(name)).unwrap_or(text).trim_end();
    let moment = DAYS.iter().find_map(|day| parse_as(day, bare)).or_else(|| Moment::parse(text, &Rfc2822).ok());
    // A feed must be able to write it, which it cannot with a year before 0, for one.
    let moment = moment.filter(|moment| moment.format(&Rfc3339).is_ok());
    moment.ok_or_else(|| format!("{text:?} is not a date; write it like 2026-03-01 or 2026-03-01 18:30 +01:00"))
}

fn parse_as(day: Pattern, text: &str) -> Option<Moment> {
    let mut parsed = Parsed::new();
    let rest = parsed.parse_items(text.as_bytes(), day).ok()?;
    let rest = parsed.parse_items(rest, TIME_AND_ZONE).ok()?;
    // Go writes a zone's name after its offset. A name alone is not enough: CST is in China and in America.
    let is_zone_name = |name: &[u8]| parsed.offset_hour().is_some() && name.iter().all(u8::is_ascii_uppercase);
    if !rest.is_empty() && !rest.strip_prefix(b" ").is_some_and(is_zone_name) {
        return None;
    }
    let [hour, minute, second] = [parsed.hour_24(), parsed.minute(), parsed.second()].map(Option::unwrap_or_default);
    let hour = match parsed.hour_12_is_pm() {
        None => hour,
        Some(is_pm) => (1..=12).contains(&hour).then(|| hour % 12 + 12 * u8::from(is_pm))?,
    };
    let zone = if parsed.offset_hour().is_some() { UtcOffset::try_from(parsed).ok()? } else { UtcOffset::UTC };
    Some(Moment::new_in_offset(Date::try_from(parsed).ok()?, Time::from_hms(hour, minute, second).ok()?, zone))
}

/// For `--now`.
pub fn parse_millis(text: &str) -> Result<Millis, String> {
    parse(text).map(millis)
}

pub fn millis(moment: Moment) -> Millis {
    moment.unix_timestamp() * 1000
}

/// The day as its author wrote it, whatever day that is in UTC.
pub fn day(moment: Moment) -> Day {
    Day { year: moment.year(), month: moment.month().into(), day: moment.day() }
}

pub fn rfc_3339(moment: Moment) -> String {
    moment.format(&Rfc3339).unwrap_or_default()
}

/// The date that a name like `2026-03-01-cup` starts with, and the rest of the name.
pub fn split_name(name: &str) -> Option<(Moment, &str)> {
    let (date, rest) = name.split_at_checked("2026-03-01".len())?;
    let date = Date::parse(date, format_description!("[year]-[month]-[day]")).ok()?;
    let rest = if rest.is_empty() { rest } else { rest.strip_prefix(['-', '_', ' '])? };
    Some((date.midnight().assume_utc(), rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spellings_of_other_generators_are_read() {
        let days = "2026-03-01|2026-3-1|2026/03/01|1 Mar 2026|01 march 2026|March 1, 2026|Mar 1, 2026| 2026-03-01 ";
        let utc = "2026-03-01T09:30:00Z|2026-03-01 9:30|2026-03-01t09:30:00.25z|2026-03-01 09:30:00 +0000 UTC|\
                   Sun, 01 Mar 2026 09:30:00 GMT|2026-03-01 09:30:00 Z|2026-03-01 9:30 AM";
        let zoned = "2026-03-01T09:30:00-05:00|2026-03-01 09:30:00 -0500|2026-03-01T09:30-0500|2026-03-01 09:30 -05|\
                     2026-03-01 09:30:00 -0500 EST|2026-03-01 9:30am -0500";
        let (midnight, noon) = ("2026-03-01 12:00 am", "March 1, 2026 12:00 pm");
        let cases = [
            (midnight, "00:00:00Z"),
            (noon, "12:00:00Z"),
            ("2026-03-01 9:30 pm", "21:30:00Z"),
            (days, "00:00:00Z"),
            (utc, "09:30:00Z"),
            (zoned, "09:30:00-05:00"),
        ];
        for (spellings, time) in cases {
            for text in spellings.split('|') {
                assert_eq!(parse(text).map(rfc_3339), Ok(format!("2026-03-01T{time}")), "{text}");
            }
        }
    }

    #[test]
    fn an_ambiguous_or_impossible_date_is_refused() {
        let texts = "next Tuesday|01/03/2026|1.3.2026|26-03-01|2026-02-30|2026-03-01 25:00|2026-03-01 19:30 am|\
                     2026-03-01 09:30 CST|2026-03|2026-03-011|-0001-03-01|";
        for text in texts.split('|') {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_name_starts_with_a_whole_date_or_has_none() {
        let rests = ["2026-03-01-cup", "2026-03-01_cup", "2026-03-01", "2026-03-012", "2026-13-01-cup", "杯杯杯杯"];
        let rests = rests.map(|name| split_name(name).map(|(_, rest)| rest));
        assert_eq!(rests, [Some("cup"), Some("cup"), Some(""), None, None, None]);
    }
}
