//! The numbers beside the wall, as text.

use brickfall_engine::{Figure, Goal, Summary};

use super::{
    report::{Measure, Tally},
    setup::Setup,
};
use crate::model::{
    settings::{
        Settings,
        fields::{self, Field},
    },
    text::format,
};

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

/// A figure that no mode shows unless the player asks for it.
pub struct Extra {
    /// Its `data-stat`.
    pub name: &'static str,
    pub field: Field,
    /// None for the count of bricks, which no result compares.
    measure: Option<Measure>,
}

pub const EXTRAS: [Extra; 4] = [
    Extra { name: "finesse", field: fields::SHOW_FINESSE, measure: Some(Measure::Finesse) },
    Extra { name: "bricks", field: fields::SHOW_BRICKS, measure: None },
    Extra { name: "combo", field: fields::SHOW_COMBO, measure: Some(Measure::Combo) },
    Extra { name: "back_to_back", field: fields::SHOW_BACK_TO_BACK, measure: Some(Measure::BackToBack) },
];

impl Extra {
    pub fn value(&self, tally: &Tally) -> Option<u64> {
        self.measure.map_or(Some(tally.stats.bricks.into()), |measure| measure.value(tally))
    }

    pub fn text(&self, value: Option<u64>) -> String {
        match (self.measure, value) {
            (_, None) => "–".to_owned(),
            (None, Some(value)) => format::number(value),
            (Some(measure), Some(value)) => measure.show(value),
        }
    }
}

/// Whether a figure stands beside the wall in play: as the player chose, and else as the mode has it.
pub fn is_shown(figure: Figure, setup: &Setup, settings: &Settings) -> bool {
    let choice = match figure {
        Figure::Time => settings.choice(fields::SHOW_TIME),
        Figure::Pace => settings.choice(fields::SHOW_PACE),
        Figure::Keys => settings.choice(fields::SHOW_KEYS),
        _ => "auto",
    };
    choice == "on" || choice == "auto" && setup.shows(figure)
}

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
        Figure::Pace | Figure::Keys => format::two_decimals(value),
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

#[cfg(test)]
mod tests {
    use brickfall_engine::Mode;
    use serde_json::{Value, json};

    use super::*;

    fn shown(mode: Mode, settings: Value) -> Vec<&'static str> {
        let (setup, settings) = (Setup::new(mode), serde_json::from_value(settings).unwrap());
        FIGURES.into_iter().filter(|&(figure, _)| is_shown(figure, &setup, &settings)).map(|(_, name)| name).collect()
    }

    #[test]
    fn a_choice_of_figures_overrules_the_mode() {
        assert_eq!(shown(Mode::Sprint, json!({})), ["time", "left", "pps", "kpp"]);
        assert_eq!(shown(Mode::Sprint, json!({"show_time": "off", "show_pps": "on"})), ["left", "pps", "kpp"]);
        assert_eq!(shown(Mode::Classic, json!({"show_time": "on"})), ["score", "lines", "level", "time"]);
    }
}
