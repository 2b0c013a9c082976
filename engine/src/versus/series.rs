//! A match: who plays, and the rounds that they have finished.

use std::sync::Arc;

use super::{Exchange, Round};
use crate::Millis;
use crate::bot::Level;
use crate::replay::{Recorder, Replay};

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    /// At most [`Entrant::LONGEST_NAME`] characters, and maybe none. It is the file's own claim.
    pub name: String,
    /// The level, if this is one of Brickfall's bots.
    pub bot: Option<Level>,
}

impl Entrant {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 40;

    /// Anyone but one of Brickfall's bots. A name that is too long is cut.
    pub fn person(name: &str) -> Self {
        Self { name: name.chars().take(Self::LONGEST_NAME).collect(), bot: None }
    }

    /// A bot. It has no name, so that a page can call it one in its own language.
    pub const fn bot(level: Level) -> Self {
        Self { name: String::new(), bot: Some(level) }
    }
}

/// What one seat did in a round, or in all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The time that it stood, without countdowns.
    pub time: Millis,
    /// The bricks locked.
    pub bricks: u32,
    /// The garbage moved.
    pub exchange: Exchange,
}

impl Totals {
    /// A seat's totals so far.
    pub fn of(seat: &Recorder) -> Self {
        Self { time: seat.game().summary().time, bricks: seat.stats().bricks, exchange: seat.stats().exchange }
    }
}

/// A finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// Each seat's replay, as a file.
    pub files: Vec<Vec<u8>>,
    /// The same, read.
    pub replays: Vec<Arc<Replay>>,
    /// Each seat's totals.
    pub totals: Vec<Totals>,
    /// The seat that won, unless it was a draw.
    pub winner: Option<usize>,
    /// The round's clock at its end.
    pub end: Millis,
}

/// A match, finished or between two rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    entrants: Vec<Entrant>,
    first_to: u8,
    rounds: Vec<Played>,
}

impl Match {
    /// After this many rounds a match is over, even if draws have kept everyone from winning.
    pub const MOST_ROUNDS: usize = 100;

    /// A match that is won by winning `first_to` rounds, which is at least one.
    pub fn new(entrants: Vec<Entrant>, first_to: u8) -> Self {
        Self { entrants, first_to: first_to.max(1), rounds: Vec::new() }
    }

    /// Counts a round.
    ///
    /// # Panics
    ///
    /// Unless the round is over and has a seat for each entrant, and the match is not over.
    pub fn add(&mut self, round: &Round) {
        assert!(round.is_over() && round.seats().len() == self.entrants.len() && !self.is_over());
        let files: Vec<_> = round.seats().iter().map(Recorder::to_bytes).collect();
        let read = |file: &Vec<u8>| Replay::decode(file).expect("a recorder writes a valid replay").into();
        self.rounds.push(Played {
            replays: files.iter().map(read).collect(),
            files,
            totals: round.seats().iter().map(Totals::of).collect(),
            winner: round.winner(),
            end: round.now(),
        });
    }

    /// Who plays, by seat.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The rounds that win it.
    pub fn first_to(&self) -> u8 {
        self.first_to
    }

    /// The finished rounds, in order.
    pub fn rounds(&self) -> &[Played] {
        &self.rounds
    }

    /// The rounds that `seat` has won.
    pub fn wins(&self, seat: usize) -> u8 {
        self.rounds.iter().filter(|round| round.winner == Some(seat)).count() as u8
    }

    /// The seat that has won the match, if one has.
    pub fn winner(&self) -> Option<usize> {
        (0..self.entrants.len()).find(|&seat| self.wins(seat) >= self.first_to)
    }

    /// Whether no round is left to play.
    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.rounds.len() >= Self::MOST_ROUNDS
    }

    /// What `seat` did in all finished rounds.
    pub fn totals(&self, seat: usize) -> Totals {
        self.rounds.iter().map(|round| round.totals[seat]).fold(Totals::default(), |mut sum, round| {
            sum.time += round.time;
            sum.bricks += round.bricks;
            sum.exchange.add(round.exchange);
            sum
        })
    }
}
