//! The figures by which players compare games. All of them follow from a game's replay.

use brickfall_engine::{
    Millis, RuleSet, Rules,
    replay::{Recorder, Replay, Stats},
};

use crate::model::text::{Text, format};

/// A long game shows every second split, or third, to stay within this many.
const MOST_SPLITS: usize = 4;

/// What a game's figures are worked out from.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub stats: Stats,
    /// Of play, without the countdown.
    pub time: Millis,
}

impl Tally {
    pub fn so_far(recorder: &Recorder) -> Self {
        Self { stats: recorder.stats().clone(), time: recorder.game().summary().time }
    }

    pub fn of(replay: &Replay) -> Option<Self> {
        Recorder::resume(replay, replay.duration()).ok().as_ref().map(Self::so_far)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Bricks a second, in hundredths.
    Pace,
    /// Keys a brick, in hundredths.
    Keys,
    /// The share of bricks that wasted no press, in percent.
    Finesse,
    Holds,
    /// Clears of so many rows.
    Clears(u8),
    Spins,
    Combo,
    BackToBack,
    PerfectClears,
    /// The time at the split with this index.
    Split(usize),
}

impl Measure {
    /// It has none where there is nothing to divide by, or the split was not reached.
    pub fn value(self, Tally { stats, time }: &Tally) -> Option<u64> {
        let ratio =
            |count: u32, scale: u64, per: u32| (u64::from(count) * scale + u64::from(per / 2)).checked_div(per.into());
        Some(u64::from(match self {
            Self::Pace => return ratio(stats.bricks, 100_000, *time),
            Self::Keys => return ratio(stats.keys, 100, stats.bricks),
            // Rounded down, so that 100 means no fault at all.
            Self::Finesse => (stats.clean_bricks * 100).checked_div(stats.judged_bricks)?,
            Self::Holds => stats.holds,
            Self::Clears(rows) => *stats.clears.get(usize::from(rows).checked_sub(1)?)?,
            Self::Spins => stats.t_spins + stats.mini_t_spins,
            Self::Combo => stats.longest_combo,
            Self::BackToBack => stats.longest_back_to_back,
            Self::PerfectClears => stats.perfect_clears,
            Self::Split(index) => *stats.splits.get(index)?,
        }))
    }

    /// A value as players read it.
    pub fn show(self, value: u64) -> String {
        match self {
            Self::Pace | Self::Keys => format::two_decimals(value),
            Self::Finesse => format!("{value}%"),
            Self::Split(_) => format::time(value as Millis),
            _ => format::number(value),
        }
    }

    pub fn label(self, text: &Text) -> String {
        let (name, count) = match self {
            Self::Pace => ("pps", 0),
            Self::Keys => ("kpp", 0),
            Self::Finesse => ("finesse", 0),
            Self::Holds => ("holds", 0),
            Self::Clears(rows) => return text.get(&format!("figures.clears_{rows}")),
            Self::Spins => ("spins", 0),
            Self::Combo => ("combo", 0),
            Self::BackToBack => ("back_to_back", 0),
            Self::PerfectClears => ("perfect_clears", 0),
            Self::Split(index) => ("split", (index as u32 + 1) * Stats::SPLIT_LINES),
        };
        text.fill(&["figures.", name].concat(), &[("count", &count.to_string())])
    }

    /// Whether `value` is better than `other`. Some counts are a matter of style.
    fn is_better(self, value: u64, other: u64) -> bool {
        match self {
            Self::Holds | Self::Clears(..4) => false,
            Self::Keys | Self::Split(_) => value < other,
            _ => value > other,
        }
    }

    fn gap(self, value: u64, other: u64) -> String {
        let gap = value.abs_diff(other);
        let shown = if matches!(self, Self::Split(_)) { format::seconds(gap) } else { self.show(gap) };
        [["−", "±", "+"][usize::from(value >= other) + usize::from(value > other)], &shown].concat()
    }
}

/// One figure of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// How it differs from the same figure of the best game, if there is one.
    pub gap: String,
    pub is_better: bool,
}

/// The figures that a game under `rules` can have, each against the `best` game's.
pub fn rows(rules: &Rules, game: &Tally, best: Option<&Tally>, text: &Text) -> Vec<Row> {
    use Measure::*;
    let mut measures = vec![Pace, Keys, Finesse];
    measures.extend(rules.options().hold.then_some(Holds));
    measures.extend([1, 2, 3, 4].map(Clears));
    if rules.options().rule_set == RuleSet::Modern {
        measures.extend([Spins, Combo, BackToBack, PerfectClears]);
    }
    let splits = game.stats.splits.len();
    let step = splits.div_ceil(MOST_SPLITS).max(1);
    measures.extend((1..=splits / step).map(|nth| Split(nth * step - 1)));

    let row = |measure: Measure| {
        let value = measure.value(game);
        let both = value.zip(best.and_then(|best| measure.value(best)));
        Row {
            label: measure.label(text),
            value: value.map_or_else(|| "–".to_owned(), |value| measure.show(value)),
            gap: both.map(|(value, best)| measure.gap(value, best)).unwrap_or_default(),
            is_better: both.is_some_and(|(value, best)| measure.is_better(value, best)),
        }
    };
    measures.into_iter().map(row).collect()
}

#[cfg(test)]
mod tests {
    use brickfall_engine::{
        Action::{self, *},
        Handling, Input, Mode, Options,
        replay::Header,
    };

    use super::*;
    use crate::model::{replay::opening::SPRINT, text::english};

    fn lines(rules: &Rules, game: &Tally, best: Option<&Tally>) -> Vec<String> {
        let line =
            |row: Row| format!("{} {} {}{}", row.label, row.value, row.gap, if row.is_better { "!" } else { "" });
        rows(rules, game, best, &english()).into_iter().map(|row| line(row).trim().to_owned()).collect()
    }

    /// Presses a key every half second, on a wall of four columns whose first bricks are I and O.
    fn narrow_game(keys: &[Action]) -> (Rules, Tally) {
        let mut header = Header::new(Mode::Custom, Handling::STANDARD, 2);
        header.options = Options::of(RuleSet::Modern);
        header.options.columns = 4;
        let mut recorder = Recorder::new(header).unwrap();
        for (at, &key) in (1..).zip(keys) {
            recorder.apply(at * 500, Input::Press(key));
            recorder.apply(at * 500, Input::Release(key));
        }
        (*recorder.game().rules(), Tally::of(&Replay::decode(&recorder.to_bytes()).unwrap()).unwrap())
    }

    #[test]
    fn each_figure_stands_against_the_best_games() {
        // I fills a row and empties the wall. Then O:
        //     .##.      ##..
        //     .##.      ##..
        // this game   the best, which went left twice where once would do
        let (rules, game) = narrow_game(&[HardDrop, HardDrop]);
        let (_, best) = narrow_game(&[HardDrop, Left, Left, HardDrop]);
        let expected = [
            "PPS 2.00 +1.00!",
            "KPP 1.00 −1.00!",
            "Finesse 100% +50%!",
            "Holds 0 ±0",
            "Singles 1 ±0",
            "Doubles 0 ±0",
            "Triples 0 ±0",
            "Quads 0 ±0",
            "T-spins 0 ±0",
            "Combo 0 ±0",
            "B2B 0 ±0",
            "Perfect clears 1 ±0",
        ];
        assert_eq!(lines(&rules, &game, Some(&best)), expected);
    }

    #[test]
    fn a_stored_sprint_has_its_pace_and_four_splits_that_end_with_its_time() {
        let tally = Tally::of(&Replay::decode(SPRINT).unwrap()).unwrap();
        let lines = lines(&Mode::Sprint.into(), &tally, None);
        // 101 bricks in 44.597 seconds.
        assert_eq!((lines[0].as_str(), lines.len()), ("PPS 2.26", 16));
        assert_eq!(lines[15], "40 lines 0:44.597");
    }

    #[test]
    fn a_long_game_shows_some_splits_and_only_what_its_rules_have() {
        let mut stats = Stats::default();
        stats.splits = (1..=15).map(|split| split * 1000).collect();
        let lines = lines(&Mode::Classic.into(), &Tally { stats, time: 0 }, None);
        assert_eq!(lines[..4], ["PPS –", "KPP –", "Finesse –", "Singles 0"]);
        assert_eq!(lines[7..], ["40 lines 0:04.000", "80 lines 0:08.000", "120 lines 0:12.000"]);
    }
}
