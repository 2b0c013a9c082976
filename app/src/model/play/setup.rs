//! Which game a page plays: its mode, and what its URL changes about it.

use std::ops::RangeInclusive;

use brickfall_engine::{Figure, Goal, Kicks, Mode, Options, Ranking, RuleSet, Rules};

use crate::model::{
    text::Text,
    variant::{self, GOALS, Variant},
};

/// The rules and bricks of the games on one page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub mode: Variant,
    pub rules: Rules,
    /// From `?seed=`: every game has these bricks, and none is ranked.
    pub seed: Option<u64>,
}

/// A parameter of the URL whose value cannot be used.
#[derive(Clone, Debug, PartialEq)]
pub struct BadOption {
    pub name: &'static str,
    value: String,
    pub wanted: Wanted,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    Number(RangeInclusive<u64>),
    Word(Vec<&'static str>),
}

impl BadOption {
    pub fn message(&self, text: &Text) -> String {
        let (name, value) = (("name", self.name), ("value", self.value.as_str()));
        match &self.wanted {
            Wanted::Number(range) => {
                let (min, max) = (range.start().to_string(), range.end().to_string());
                text.fill("game.bad_number", &[name, value, ("min", &min), ("max", &max)])
            }
            Wanted::Word(words) => text.fill("game.bad_word", &[name, value, ("words", &words.join(", "))]),
        }
    }
}

impl Setup {
    pub fn new(mode: impl Into<Variant>) -> Self {
        let mode: Variant = mode.into();
        Self { mode, rules: mode.into(), seed: None }
    }

    /// Reads a page's query. A bad value is reported and left at its default; the others still hold.
    pub fn parse(mode: Variant, embedded: bool, query: &dyn Fn(&str) -> Option<String>) -> (Self, Vec<BadOption>) {
        let mut query = Query::new(query);
        let chosen = if embedded { query.one_of("mode", Mode::ALL, Mode::name) } else { None };
        let mode = chosen.map_or(mode, Variant::from);
        let mut options = if mode.is_custom() { query.custom() } else { mode.options() };
        if options.goal == Goal::Zen {
            options.gravity = query.switch("gravity").unwrap_or(true);
        }
        if mode.is_custom() || embedded && !mode.is_named() {
            options.columns = query.small("cols", Options::SIZES).unwrap_or(options.columns);
            options.rows = query.small("rows", Options::SIZES).unwrap_or(options.rows);
        }
        let seed = query.number("seed", 0..=u64::MAX);
        (Self { mode, rules: Rules::new(options).unwrap_or(mode.into()), seed }, query.mistakes)
    }

    /// Whether its page has a form of options.
    pub fn has_options(&self) -> bool {
        self.mode.is_custom() || self.mode.options().goal == Goal::Zen
    }

    /// The goal in one line.
    pub fn goal(&self, text: &Text) -> String {
        let goal = self.rules.options().goal;
        let key = match goal {
            _ if !self.mode.is_custom() => return text.get(&["mode.", self.mode.name(), ".goal"].concat()),
            Goal::Lines(_) => "game.goal_lines",
            Goal::Seconds(_) => "game.goal_time",
            Goal::Garbage(_) => "game.goal_garbage",
            Goal::Bricks(_) => "game.goal_bricks",
            _ => "mode.custom.goal",
        };
        text.fill(key, &[("count", &goal.count().unwrap_or(0).to_string())])
    }

    /// What a result is judged by, whether or not the mode has a leaderboard.
    pub fn measure(&self) -> Ranking {
        let options = self.rules.options();
        let is_timed = options.race && !matches!(options.goal, Goal::Seconds(_));
        self.mode.ranking().unwrap_or(if is_timed { Ranking::Time } else { Ranking::Score })
    }

    /// Whether a figure is shown beside the wall.
    pub fn shows(&self, figure: Figure) -> bool {
        let counts = matches!(self.rules.options().goal, Goal::Lines(_) | Goal::Garbage(_) | Goal::Bricks(_));
        self.mode.figures().contains(&figure) && (figure != Figure::Left || counts)
    }
}

/// A page's query, and what was wrong with the values that have been read from it.
pub(super) struct Query<'a> {
    get: &'a dyn Fn(&str) -> Option<String>,
    pub mistakes: Vec<BadOption>,
}

impl<'a> Query<'a> {
    pub fn new(get: &'a dyn Fn(&str) -> Option<String>) -> Self {
        Self { get, mistakes: Vec::new() }
    }

    fn custom(&mut self) -> Options {
        let mut options = Options::of(self.one_of("rules", RuleSet::ALL, RuleSet::name).unwrap_or(RuleSet::Modern));
        options.level = self.small("level", Options::LEVELS).unwrap_or(options.level);
        options.queue = self.small("queue", Options::QUEUES).unwrap_or(options.queue);
        options.hold = self.switch("hold").unwrap_or(options.hold);
        options.kicks = self.one_of("kicks", Kicks::ALL, Kicks::name).unwrap_or(options.kicks);
        let kind = self.word("goal", GOALS.map(|(name, _)| name).to_vec()).unwrap_or(0);
        let target = self.number("target", widen(Options::GOALS)).map_or(GOALS[kind].1, |target| target as u16);
        options.goal = variant::goals(target)[kind];
        options.race = variant::makes_a_race(options.goal);
        options
    }

    /// A form sends an empty value for a field that was left alone.
    fn value(&self, name: &str) -> Option<String> {
        (self.get)(name).map(|value| value.trim_ascii().to_owned()).filter(|value| !value.is_empty())
    }

    pub fn number(&mut self, name: &'static str, range: RangeInclusive<u64>) -> Option<u64> {
        let value = self.value(name)?;
        let number = value.parse().ok().filter(|number| range.contains(number));
        if number.is_none() {
            self.mistakes.push(BadOption { name, value, wanted: Wanted::Number(range) });
        }
        number
    }

    fn small(&mut self, name: &'static str, range: RangeInclusive<u16>) -> Option<u8> {
        self.number(name, widen(range)).map(|number| number as u8)
    }

    pub fn word(&mut self, name: &'static str, words: Vec<&'static str>) -> Option<usize> {
        let value = self.value(name)?;
        let index = words.iter().position(|word| word.eq_ignore_ascii_case(&value));
        if index.is_none() {
            self.mistakes.push(BadOption { name, value, wanted: Wanted::Word(words) });
        }
        index
    }

    fn one_of<T: Copy>(&mut self, name: &'static str, all: &[T], name_of: fn(T) -> &'static str) -> Option<T> {
        self.word(name, all.iter().copied().map(name_of).collect()).map(|index| all[index])
    }

    fn switch(&mut self, name: &'static str) -> Option<bool> {
        self.word(name, vec!["on", "off"]).map(|index| index == 0)
    }
}

fn widen(range: RangeInclusive<u16>) -> RangeInclusive<u64> {
    (*range.start()).into()..=(*range.end()).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::text::english;

    fn parse(mode: impl Into<Variant>, embedded: bool, query: &str) -> (Setup, Vec<String>) {
        let get =
            |name: &str| query.split('&').find_map(|pair| pair.strip_prefix(&format!("{name}=")).map(str::to_owned));
        let (setup, mistakes) = Setup::parse(mode.into(), embedded, &get);
        (setup, mistakes.iter().map(|mistake| mistake.message(&english())).collect())
    }

    #[test]
    fn custom_takes_every_option_from_the_url() {
        let (setup, mistakes) =
            parse(Mode::Custom, false, "rules=Bricks&cols=6&rows=&level=3&goal=lines&target=5&hold=on&queue=4");
        let options = setup.rules.options();
        assert_eq!(mistakes, [""; 0]);
        assert_eq!((options.rule_set, options.columns, options.rows, options.level), (RuleSet::Bricks, 6, 20, 3));
        assert_eq!((options.goal, options.race, options.hold, options.queue), (Goal::Lines(5), true, true, 4));
    }

    #[test]
    fn a_bad_value_is_named_and_the_others_still_hold() {
        let (setup, mistakes) = parse(Mode::Custom, false, "kicks=ars&cols=41&rows=8");
        assert_eq!(
            mistakes,
            [
                "kicks=ars was left out: choose from srs, srs-plus.",
                "cols=41 was left out: use a whole number from 4 to 40."
            ]
        );
        assert_eq!((setup.rules.options().columns, setup.rules.options().rows), (10, 8));
    }

    #[test]
    fn a_ranked_mode_takes_only_a_seed_unless_it_is_embedded() {
        let query = "mode=bricks&cols=8&seed=7";
        assert_eq!(parse(Mode::Classic, false, query).0, Setup { seed: Some(7), ..Setup::new(Mode::Classic) });
        let (embedded, _) = parse(Mode::Classic, true, query);
        assert_eq!((embedded.mode, embedded.rules.options().columns), (Mode::Bricks.into(), 8));
    }

    #[test]
    fn the_url_cannot_alter_a_named_mode() {
        for embedded in [false, true] {
            let (setup, _) = parse(variant::sample(), embedded, "rules=classic&cols=4&goal=lines&target=1&gravity=off");
            assert_eq!(setup, Setup::new(variant::sample()));
        }
    }
}
