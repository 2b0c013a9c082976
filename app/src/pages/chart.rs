//! A player's progress in one mode, as SVG: a dot for each game and a line for the best so far.

use brickfall_engine::Date;
use leptos::prelude::*;

use super::{links::mode_title, results::figure};
use crate::{
    env::{fill, t},
    model::variant::Variant,
};

/// The plot's edges, in a view box of 360 by 180 that also holds the labels.
const LEFT: u64 = 72;
const RIGHT: u64 = 352;
const TOP: u64 = 10;
const BOTTOM: u64 = 150;

/// `games` are dates and results, the earliest first. With `had_earlier`, the player may have played
/// others before them. A single game gets no chart.
pub(super) fn chart(mode: Variant, games: &[(Date, u64)], had_earlier: bool) -> Option<AnyView> {
    let [(first_day, first), .., (last_day, _)] = *games else { return None };
    let ranking = mode.ranking()?;
    let values = || games.iter().map(|&(_, value)| value);
    let (low, high) = (values().min()?, values().max()?);
    let x = |index: usize| LEFT + 8 + (RIGHT - LEFT - 16) * index as u64 / (games.len() as u64 - 1);
    let y =
        |value: u64| BOTTOM - ((BOTTOM - TOP) * (value - low)).checked_div(high - low).unwrap_or((BOTTOM - TOP) / 2);

    let (mut best, mut line) = (first, format!("M{} {}", x(0), y(first)));
    for (index, value) in values().enumerate() {
        if ranking.beats(value, best) {
            best = value;
            line += &format!("H{}V{}", x(index), y(value));
        }
    }
    line += &format!("H{}", x(games.len() - 1));

    let mut levels = vec![low, low.midpoint(high), high];
    levels.dedup();
    let levels = levels.into_iter().map(|value| {
        view! {
            <path class="level" d=format!("M{LEFT} {}H{RIGHT}", y(value)) />
            <text x=LEFT - 8 y=y(value) + 4 text-anchor="end">{figure(mode, value)}</text>
        }
    });
    let dots = values().enumerate().map(|(index, value)| view! { <circle cx=x(index) cy=y(value) r="3" /> });
    let facts = [("count", &*games.len().to_string()), ("first", &figure(mode, first)), ("best", &figure(mode, best))];
    let (legend, description) = match had_earlier {
        true => (fill("profile.best_of_latest", &facts), fill("profile.chart_latest", &facts)),
        false => (t("profile.best_so_far"), fill("profile.chart", &facts)),
    };
    let chart = view! {
        <figure class="chart">
            <figcaption>{mode_title(mode)} <span>{legend}</span></figcaption>
            <svg viewBox="0 0 360 180" role="img" aria-label=description>
                {levels.collect_view()}
                {dots.collect_view()}
                <path class="best" d=line />
                <text x=LEFT y="174">{first_day.to_string()}</text>
                {(last_day != first_day).then(|| view! { <text x=RIGHT y="174" text-anchor="end">{last_day.to_string()}</text> })}
            </svg>
        </figure>
    };
    Some(chart.into_any())
}
