//! A match in a room, whose players may change from round to round.

use std::cmp::Reverse;

use brickfall_engine::{
    replay::Recorder,
    versus::{Entrant, Match, Totals},
};

use crate::{
    protocol::{Lineup, MemberId, Name, Outcome, Seat, Setup, Standing},
    referee::Verdict,
    seat::race_time,
};

/// Beyond either of these, a match's file loses its earliest rounds. A full room can take hours to find its winner,
/// and its memory must not grow all that while. A game is one seat's round, so the longest duel has this many.
const KEPT_GAMES: usize = 2 * Match::MOST_ROUNDS;
const KEPT_BYTES: usize = 2 * 1024 * 1024;

#[derive(Debug)]
pub(super) struct Series {
    setup: Setup,
    /// The rounds that have begun.
    pub rounds: u32,
    /// It is to end with the round under way, and no winner but one who has won it by then.
    pub is_stopped: bool,
    /// The first of a quick match's two who left.
    pub leaver: Option<MemberId>,
    standings: Vec<Standing>,
    /// A file has the same seats in every round, so it holds the rounds since they last changed.
    seats: Vec<Seat>,
    files: Vec<Box<[u8]>>,
}

impl Series {
    pub fn new(setup: Setup) -> Self {
        let (standings, seats, files) = Default::default();
        Self { setup, rounds: 0, is_stopped: false, leaver: None, standings, seats, files }
    }

    pub fn count(&mut self, lineup: &Lineup, verdict: &Verdict) {
        for (number, (seat, recorder)) in lineup.seats.iter().zip(&verdict.seats).enumerate() {
            let (standing, totals) = (self.standing_of(seat), Totals::of(recorder));
            standing.name = seat.name.clone();
            standing.wins += u8::from(verdict.winner == Some(number));
            standing.time += totals.time;
            standing.bricks += totals.bricks;
            standing.sent += totals.exchange.sent;
            standing.cancelled += totals.exchange.cancelled;
            standing.dug += totals.exchange.dug;
            let time = race_time(recorder).filter(|_| lineup.game.is_race());
            standing.best = standing.best.into_iter().chain(time).min();
        }
        if !lineup.game.is_race() {
            self.keep(&lineup.seats, &verdict.seats);
        }
    }

    fn standing_of(&mut self, seat: &Seat) -> &mut Standing {
        let index = self.standings.iter().position(|standing| standing.member == seat.member).unwrap_or_else(|| {
            self.standings.push(Standing::new(seat.member, seat.name.clone()));
            self.standings.len() - 1
        });
        &mut self.standings[index]
    }

    fn keep(&mut self, seats: &[Seat], recorders: &[Recorder]) {
        if !self.seats.iter().map(|seat| seat.member).eq(seats.iter().map(|seat| seat.member)) {
            self.files.clear();
        }
        self.seats = seats.to_vec();
        self.files.extend(recorders.iter().map(|recorder| recorder.to_bytes().into_boxed_slice()));
        while self.files.len() > seats.len() && self.keeps_too_much() {
            self.files.drain(..seats.len());
        }
    }

    fn keeps_too_much(&self) -> bool {
        self.files.len() > KEPT_GAMES || self.files.iter().map(|file| file.len()).sum::<usize>() > KEPT_BYTES
    }

    pub fn has_played(&self, member: MemberId) -> bool {
        self.standings.iter().any(|standing| standing.member == member)
    }

    pub fn wins(&self, member: MemberId) -> u8 {
        self.standings.iter().find(|standing| standing.member == member).map_or(0, |standing| standing.wins)
    }

    fn champion(&self) -> Option<MemberId> {
        self.standings.iter().find(|standing| standing.wins >= self.setup.first_to).map(|standing| standing.member)
    }

    /// Whether it was played to its end.
    pub fn is_complete(&self) -> bool {
        self.champion().is_some() || self.rounds as usize >= Match::MOST_ROUNDS
    }

    pub fn is_over(&self) -> bool {
        self.is_complete() || self.is_stopped || self.leaver.is_some()
    }

    pub fn outcome(&self) -> Outcome {
        let mut standings = self.standings.clone();
        let stayer = |leaver| standings.iter().map(|standing| standing.member).find(|&member| member != leaver);
        let winner = self.champion().or_else(|| self.leaver.and_then(stayer));
        standings.sort_by_key(|standing| {
            let rest = if self.setup.game.is_race() { standing.best.unwrap_or(u32::MAX) } else { !standing.time };
            (Some(standing.member) != winner, Reverse(standing.wins), rest)
        });
        let (is_cut_short, has_file) = (!self.is_complete(), !self.files.is_empty());
        Outcome { game: self.setup.game, winner, is_cut_short, standings, has_file, replay: None, is_unsaved: false }
    }

    pub fn file(&self, with_names: bool) -> Vec<u8> {
        let entrant = |seat: &Seat| match &seat.name {
            Name::Chosen(name) if with_names => Entrant::person(name),
            name => name.level().map_or_else(|| Entrant::person(""), Entrant::bot),
        };
        Match::file_of(&self.seats.iter().map(entrant).collect::<Vec<_>>(), self.setup.first_to, &self.files)
    }
}
