//! The numbers beside the wall, as text.

use brickfall_engine::{Figure, Goal, Summary};

use crate::model::text::format;

/// Every figure with its `data-stat`.
pub const FIGURES: [(Figure, &str); 7] = [
    (Figure::Score, "score"),
    (Figure::Lines, "lines"),
    (Figure::Level, "level"),
    (Figure::Time, "time"),
    (Figure::Left, "left"),
    (Figure::Pace, "pps"),
    (Figure::Keys, "kpp"),
];

/// A figure as a whole number, which changes exactly when its text does.
pub fn value(figure: Figure, summary: &Summary, goal: Goal) -> u64 {
    match (figure, goal) {
        (Figure::Lines, _) => summary.lines.into(),
        (Figure::Level, _) => summary.level.into(),
        (Figure::Time, Goal::Seconds(limit)) => (u32::from(limit) * 1000).saturating_sub(summary.time).into(),
        (Figure::Time, _) => summary.time.into(),
        (Figure::Left, _) => summary.left.unwrap_or(0).into(),
        (Figure::Pace, _) => hundredths(u64::from(summary.bricks) * 1000, summary.time),
        (Figure::Keys, _) => hundredths(summary.keys.into(), summary.bricks),
        _ => summary.score,
    }
}

/// `count / per` to the nearest hundredth, and 0 if `per` is.
pub fn hundredths(count: u64, per: u32) -> u64 {
    (count * 100 + u64::from(per / 2)).checked_div(per.into()).unwrap_or(0)
}

pub fn text(figure: Figure, value: u64) -> String {
    match figure {
        Figure::Time => format::time(value as u32),
        Figure::Pace | Figure::Keys => format!("{}.{:02}", value / 100, value % 100),
        _ => format::number(value),
    }
}

/// The key of a figure's heading. What is left depends on the goal.
pub fn heading_key(figure: Figure, goal: Goal) -> String {
    let name = match (figure, goal) {
        (Figure::Left, Goal::Bricks(_)) => "bricks_left",
        (Figure::Left, _) => "lines_left",
        _ => FIGURES[figure as usize].1,
    };
    ["game.figure_", name].concat()
}
