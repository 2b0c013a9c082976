//! Which match a page plays: what its start screen offers and its URL holds.

use brickfall_engine::{
    bot::Level,
    versus::{Entrant, Match},
};

use crate::model::play::setup::{BadOption, Query};

pub const MOST_BOTS: usize = 3;
const FIRST_TO: [u8; 4] = [1, 2, 3, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub level: Level,
    pub bots: usize,
    pub first_to: u8,
    /// From `?seed=`: the first round's seed, from which the others count up.
    pub seed: Option<u64>,
}

/// One of the [`Choices`] on the start screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Level,
    Bots,
    FirstTo,
}

impl Choice {
    pub const ALL: [Self; 3] = [Self::Level, Self::Bots, Self::FirstTo];

    /// Its name in the URL and in the text.
    pub fn name(self) -> &'static str {
        ["bot", "bots", "rounds"][self as usize]
    }
}

impl Choices {
    /// A duel against the level after the highest that the player has beaten.
    pub fn after(beaten: Option<Level>) -> Self {
        let level = beaten.map_or(Level::ALL[0], |beaten| next_level(beaten).unwrap_or(beaten));
        Self { level, bots: 1, first_to: 2, seed: None }
    }

    /// These, with what a page's query changes. A bad value is reported and left out; the others still hold.
    pub fn with_query(self, get: &dyn Fn(&str) -> Option<String>) -> (Self, Vec<BadOption>) {
        let mut query = Query::new(get);
        let level = query.number(Choice::Level.name(), 1..=Level::ALL.len() as u64);
        let bots = query.number(Choice::Bots.name(), 1..=MOST_BOTS as u64);
        let first_to = query.word(Choice::FirstTo.name(), vec!["1", "2", "3", "5"]);
        let choices = Self {
            level: level.and_then(|level| Level::new(level as u8)).unwrap_or(self.level),
            bots: bots.map_or(self.bots, |bots| bots as usize),
            first_to: first_to.map_or(self.first_to, |index| FIRST_TO[index]),
            seed: query.number("seed", 0..=u64::MAX).or(self.seed),
        };
        (choices, query.mistakes)
    }

    /// The query that asks for these, with its question mark.
    pub fn query(self) -> String {
        let chosen = Choice::ALL.map(|choice| format!("{}={}", choice.name(), self.value(choice))).join("&");
        format!("?{chosen}{}", self.seed.map(|seed| format!("&seed={seed}")).unwrap_or_default())
    }

    pub fn value(self, choice: Choice) -> usize {
        match choice {
            Choice::Level => self.level.number().into(),
            Choice::Bots => self.bots,
            Choice::FirstTo => self.first_to.into(),
        }
    }

    /// One choice moved on by `steps`. After its last value comes its first.
    pub fn stepped(self, choice: Choice, steps: isize) -> Self {
        match choice {
            Choice::Level => Self { level: step(Level::ALL, self.level, steps), ..self },
            Choice::Bots => Self { bots: step(&Vec::from_iter(1..=MOST_BOTS), self.bots, steps), ..self },
            Choice::FirstTo => Self { first_to: step(&FIRST_TO, self.first_to, steps), ..self },
        }
    }

    /// The match before its first round. The player has the first seat.
    pub fn new_match(self, name: &str) -> Match {
        let bots = std::iter::repeat_n(Entrant::bot(self.level), self.bots);
        Match::new([Entrant::person(name)].into_iter().chain(bots).collect(), self.first_to)
    }
}

pub fn next_level(level: Level) -> Option<Level> {
    Level::new(level.number() + 1)
}

/// The one of `all` that comes `steps` after `from`, in a ring.
pub fn step<T: Copy + PartialEq>(all: &[T], from: T, steps: isize) -> T {
    let index = all.iter().position(|&each| each == from).unwrap_or(0);
    all[(index as isize + steps).rem_euclid(all.len() as isize) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::text::english;

    fn parse(query: &str) -> (Choices, Vec<String>) {
        let pairs = || query.trim_start_matches('?').split('&').filter_map(|pair| pair.split_once('='));
        let get = |name: &str| pairs().find(|&(known, _)| known == name).map(|(_, value)| value.to_owned());
        let (choices, mistakes) = Choices::after(None).with_query(&get);
        (choices, mistakes.iter().map(|mistake| mistake.message(&english())).collect())
    }

    #[test]
    fn choices_come_back_from_their_query() {
        let query = "?bot=8&bots=3&rounds=5&seed=7";
        assert_eq!((parse(query).0.query().as_str(), parse(query).1.len()), (query, 0));
    }

    #[test]
    fn a_bad_value_is_named_and_the_others_still_hold() {
        let (choices, mistakes) = parse("bot=9&bots=2&rounds=4");
        assert_eq!(choices.query(), "?bot=1&bots=2&rounds=2");
        assert_eq!(
            mistakes,
            ["bot=9 was left out: use a whole number from 1 to 8.", "rounds=4 was left out: choose from 1, 2, 3, 5."]
        );
    }

    #[test]
    fn the_level_after_the_highest_beaten_is_offered_while_there_is_one() {
        assert_eq!([0, 3, 8].map(|beaten| Choices::after(Level::new(beaten)).level.number()), [1, 4, 8]);
    }

    #[test]
    fn each_choice_goes_round() {
        let stepped = Choice::ALL.into_iter().fold(parse("rounds=1").0, |choices, choice| choices.stepped(choice, -1));
        assert_eq!(stepped.query(), "?bot=8&bots=3&rounds=5");
    }
}
