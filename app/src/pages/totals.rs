//! What all of a player's games add up to.

use brickfall_engine::Date;
use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{
    env::{fill, t},
    model::text::format,
};

pub struct Totals {
    pub games: u64,
    pub lines: u64,
    /// Milliseconds of play.
    pub time: u64,
    /// The days with a game, each once and the earliest first.
    pub days: Vec<Date>,
}

pub(super) fn totals(totals: &Totals) -> Markup {
    let tiles = [
        (t("profile.games"), format::number(totals.games)),
        (t("board.lines"), format::number(totals.lines)),
        (t("profile.time"), duration(totals.time)),
        (t("profile.days"), format::number(totals.days.len() as u64)),
    ];
    let tiles = tiles.map(|(label, value)| view! { <div class="module"><dt>{label}</dt><dd>{value}</dd></div> });
    view! { <dl class="totals">{tiles}</dl> }.markup()
}

/// In its two largest units.
fn duration(millis: u64) -> String {
    let (key, large, small) = match millis / 1000 {
        seconds @ ..3600 => ("profile.minutes", seconds / 60, seconds % 60),
        seconds => ("profile.hours", seconds / 3600, seconds / 60 % 60),
    };
    fill(key, &[("large", &format::number(large)), ("small", &small.to_string())])
}
