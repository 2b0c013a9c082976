//! A player's progress, as SVG: their results in one mode, or their rating.

use brickfall_engine::Date;
use leptos::prelude::*;

use super::{
    html::{IntoMarkup, Markup},
    modes::mode_title,
    results::figure,
};
use crate::{
    env::{fill, t},
    model::variant::Variant,
};

/// The plot's edges, in a view box of 360 by 180 that also holds the labels.
const LEFT: u64 = 72;
const RIGHT: u64 = 352;
const TOP: u64 = 10;
const BOTTOM: u64 = 150;

/// Two or more values, spread evenly from left to right.
struct Plot {
    /// Of the first and the last.
    days: [Date; 2],
    count: u64,
    low: u64,
    high: u64,
}

impl Plot {
    fn new(points: &[(Date, u64)]) -> Option<Self> {
        let [(first_day, _), .., (last_day, _)] = *points else { return None };
        let values = || points.iter().map(|&(_, value)| value);
        Some(Self {
            days: [first_day, last_day],
            count: points.len() as u64,
            low: values().min()?,
            high: values().max()?,
        })
    }

    fn x(&self, index: usize) -> u64 {
        LEFT + 8 + (RIGHT - LEFT - 16) * index as u64 / (self.count - 1)
    }

    fn y(&self, value: u64) -> u64 {
        BOTTOM - ((BOTTOM - TOP) * (value - self.low)).checked_div(self.high - self.low).unwrap_or((BOTTOM - TOP) / 2)
    }

    /// The levels and the dates around `marks`.
    fn svg(&self, description: String, label: impl Fn(u64) -> String, marks: Markup) -> Markup {
        let [first_day, last_day] = self.days;
        let mut levels = vec![self.low, self.low.midpoint(self.high), self.high];
        levels.dedup();
        let levels = levels.into_iter().map(|value| {
            view! {
                <path class="level" d=format!("M{LEFT} {}H{RIGHT}", self.y(value)) />
                <text x=LEFT - 8 y=self.y(value) + 4 text-anchor="end">{label(value)}</text>
            }
        });
        view! {
            <svg viewBox="0 0 360 180" role="img" aria-label=description>
                {levels.collect_view()}
                {marks}
                <text x=LEFT y="174">{first_day.to_string()}</text>
                {(last_day != first_day).then(|| view! { <text x=RIGHT y="174" text-anchor="end">{last_day.to_string()}</text> })}
            </svg>
        }
        .markup()
    }
}

/// A dot for each game and a line for the best so far. `games` are dates and results, the earliest first. With
/// `had_earlier`, the player may have played others before them. A single game gets no chart.
pub(super) fn chart(mode: Variant, games: &[(Date, u64)], had_earlier: bool) -> Option<Markup> {
    let (plot, ranking) = (Plot::new(games)?, mode.ranking()?);
    let values = || games.iter().map(|&(_, value)| value).enumerate();
    let (_, first) = games[0];

    let (mut best, mut line) = (first, format!("M{} {}", plot.x(0), plot.y(first)));
    for (index, value) in values() {
        if ranking.beats(value, best) {
            best = value;
            line += &format!("H{}V{}", plot.x(index), plot.y(value));
        }
    }
    line += &format!("H{}", plot.x(games.len() - 1));

    let dots = values().map(|(index, value)| view! { <circle cx=plot.x(index) cy=plot.y(value) r="3" /> });
    let marks = view! { {dots.collect_view()} <path class="best" d=line /> }.markup();
    let facts = [("count", &*games.len().to_string()), ("first", &figure(mode, first)), ("best", &figure(mode, best))];
    let (legend, description) = match had_earlier {
        true => (fill("profile.best_of_latest", &facts), fill("profile.chart_latest", &facts)),
        false => (t("profile.best_so_far"), fill("profile.chart", &facts)),
    };
    let chart = view! {
        <figure class="chart">
            <figcaption>{mode_title(mode)} <span>{legend}</span></figcaption>
            {plot.svg(description, |value| figure(mode, value), marks)}
        </figure>
    };
    Some(chart.markup())
}

/// A line through the ratings that a player has had, the earliest first.
pub(super) fn rating_chart(history: &[(Date, i32)]) -> Option<Markup> {
    let points: Vec<_> = history.iter().map(|&(date, rating)| (date, rating.unsigned_abs().into())).collect();
    let plot = Plot::new(&points)?;
    let corners =
        points.iter().enumerate().map(|(index, &(_, rating))| format!("{} {}", plot.x(index), plot.y(rating)));
    let line = view! { <path class="best" d=format!("M{}", corners.collect::<Vec<_>>().join("L")) /> }.markup();
    let [first, last, high] = [points.first()?.1, points.last()?.1, plot.high].map(|rating| rating.to_string());
    let description = fill("ladder.chart", &[("first", &first), ("last", &last), ("high", &high)]);
    Some(view! { <figure class="chart">{plot.svg(description, |rating| rating.to_string(), line)}</figure> }.markup())
}
