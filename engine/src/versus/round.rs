//! One round, with every seat on this machine.

use std::sync::Arc;

use super::Arrival;
use crate::random::{Random, Stream};
use crate::replay::{Header, Recorder, Replay, ReplayError};
use crate::{Ending, Event, Game, Goal, Handling, Input, Millis, Mode, Options};

/// Whom a seat attacks, when it has more than one rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// Any rival, drawn anew for each attack.
    #[default]
    Random,
    /// Whoever attacked this seat last.
    Attacker,
    /// Whoever is closest to the top, counting the garbage that waits.
    Highest,
}

impl Target {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::Random, Self::Attacker, Self::Highest];

    /// The seat to attack among the `rivals` that stand, for a sender whom `attacker` hit last. `draw` gives a random
    /// number below its argument.
    pub fn choose(
        self,
        rivals: &[(usize, &Game)],
        attacker: Option<usize>,
        draw: impl FnOnce(usize) -> usize,
    ) -> Option<usize> {
        let chosen = match self {
            Self::Random => None,
            Self::Attacker => rivals.iter().find(|&&(seat, _)| Some(seat) == attacker),
            Self::Highest => rivals.iter().max_by_key(|(_, game)| game.burden()),
        };
        chosen.or_else(|| (!rivals.is_empty()).then(|| &rivals[draw(rivals.len())])).map(|&(seat, _)| seat)
    }
}

/// Seats that play the same bricks on one clock, and the attacks between them.
#[derive(Clone, Debug)]
pub struct Round {
    seats: Vec<Recorder>,
    aims: Vec<Aim>,
    random: Random,
    now: Millis,
    events: Vec<(usize, Event)>,
    /// The attacks that have left their senders, in this millisecond.
    sent: Vec<Arrival>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Aim {
    target: Target,
    attacker: Option<usize>,
}

impl Round {
    /// The most seats.
    pub const MOST_SEATS: usize = 64;

    /// A round at time zero, with a seat for each handling.
    ///
    /// # Panics
    ///
    /// Unless there are from two to [`Self::MOST_SEATS`].
    pub fn new(seed: u64, handlings: &[Handling]) -> Self {
        Self::under(Mode::Versus.options(), seed, handlings).expect("a round has from 2 to 64 seats")
    }

    /// The same under other options, such as other kicks or no gravity.
    pub fn under(options: Options, seed: u64, handlings: &[Handling]) -> Result<Self, ReplayError> {
        let seat = |&handling| Recorder::new(Header { options, ..Header::new(Mode::Versus, handling, seed) });
        Self::of(handlings.iter().map(seat).collect::<Result<_, _>>()?)
    }

    /// Plays the seats' replays up to the time `to`, to go on from there.
    pub fn resume(replays: &[Arc<Replay>], to: Millis) -> Result<Self, ReplayError> {
        let mut round = Self::of(replays.iter().map(|replay| Recorder::resume(replay, to)).collect::<Result<_, _>>()?)?;
        for (aim, replay) in round.aims.iter_mut().zip(replays) {
            let past = replay.records().iter().take_while(|record| record.at <= to);
            aim.attacker = past.filter_map(|record| attacker(record.input)).last();
        }
        Ok(round)
    }

    /// The round of `seats` that were played apart, each up to `end` or beyond. What a seat did after `end` is
    /// dropped, and those that stood then have outlasted the others.
    pub fn ended_at(mut seats: Vec<Recorder>, end: Millis) -> Result<Self, ReplayError> {
        for seat in seats.iter_mut().filter(|seat| seat.game().now() > end) {
            *seat = Recorder::resume(&Replay::decode(seat.written())?, end)?;
        }
        let mut round = Self::of(seats)?;
        round.finish();
        Ok(round)
    }

    fn of(seats: Vec<Recorder>) -> Result<Self, ReplayError> {
        same_game(&seats)?;
        Ok(Self {
            aims: vec![Aim::default(); seats.len()],
            random: Random::new(seats[0].header().seed, Stream::Targets),
            now: seats.iter().map(|seat| seat.game().now()).max().unwrap_or(0),
            seats,
            events: Vec::new(),
            sent: Vec::new(),
        })
    }

    /// The seats, each with its game, its statistics and its replay.
    pub fn seats(&self) -> &[Recorder] {
        &self.seats
    }

    /// The round's clock, which includes the countdown and stops at the end.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// When a seat will next change by itself, if one will.
    pub fn next_due(&self) -> Option<Millis> {
        self.games().filter_map(Game::next_due).min()
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.standing().next().is_none()
    }

    /// The seat that won, unless the round is a draw or not over.
    pub fn winner(&self) -> Option<usize> {
        let lasted = || self.games().enumerate().filter(|(_, game)| game.ending() == Some(Ending::Goal));
        let lowest = lasted().map(|(_, game)| game.burden()).min()?;
        let mut best = lasted().filter(|(_, game)| game.burden() == lowest).map(|(seat, _)| seat);
        best.next().filter(|_| best.next().is_none())
    }

    /// Sets whom `seat` attacks from now on.
    pub fn aim(&mut self, seat: usize, target: Target) {
        self.aims[seat].target = target;
    }

    /// Lets time pass up to `to`, and returns what happened to which seat. Time never runs backward.
    pub fn advance(&mut self, to: Millis) -> &[(usize, Event)] {
        self.apply(to, [])
    }

    /// Lets time pass up to `at`, gives seats their inputs there, and returns what happened. Seats
    /// that top out at `at` in one call do so together, whether by an input or by themselves.
    pub fn apply(&mut self, at: Millis, inputs: impl IntoIterator<Item = (usize, Input)>) -> &[(usize, Event)] {
        self.events.clear();
        while let Some(due) = self.next_due().filter(|&due| due < at) {
            self.tick(due);
            self.settle();
        }
        self.tick(at);
        for (seat, input) in inputs {
            self.step(seat, Some(input));
            self.deliver();
        }
        self.settle();
        &self.events
    }

    /// Ends the round as if its time were up, so that the lowest stack wins. A match file allows
    /// this only when nobody but bots is left.
    pub fn call(&mut self) -> &[(usize, Event)] {
        self.events.clear();
        self.finish();
        &self.events
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.seats.iter().map(Recorder::game)
    }

    fn standing(&self) -> impl Iterator<Item = usize> {
        self.games().enumerate().filter(|(_, game)| game.ending().is_none()).map(|(seat, _)| seat)
    }

    /// Runs every seat to `to`. None may have a timer before that.
    fn tick(&mut self, to: Millis) {
        if !self.is_over() {
            self.now = self.now.max(to);
            (0..self.seats.len()).for_each(|seat| self.step(seat, None));
            self.deliver();
        }
    }

    fn step(&mut self, seat: usize, input: Option<Input>) {
        self.aims[seat].attacker = input.and_then(attacker).or(self.aims[seat].attacker);
        let recorder = &mut self.seats[seat];
        let mut brick = recorder.stats().bricks;
        let events = match input {
            Some(input) => recorder.apply(self.now, input),
            None => recorder.advance(self.now),
        };
        self.events.extend(events.iter().map(|&event| (seat, event)));
        for lock in events.iter().filter_map(Event::lock) {
            brick += 1;
            if lock.exchange.sent > 0 {
                self.sent.push(Arrival::new(seat as u8, brick, lock.exchange.sent.try_into().unwrap_or(u8::MAX)));
            }
        }
    }

    fn deliver(&mut self) {
        for arrival in std::mem::take(&mut self.sent) {
            if let Some(target) = self.target_of(arrival.from.into()) {
                self.step(target, Some(Input::Attack(arrival)));
            }
        }
    }

    fn target_of(&mut self, sender: usize) -> Option<usize> {
        let standing = self.standing().filter(|&seat| seat != sender);
        let rivals: Vec<_> = standing.map(|seat| (seat, self.seats[seat].game())).collect();
        let Aim { target, attacker } = self.aims[sender];
        target.choose(&rivals, attacker, |count| self.random.below(count as u8).into())
    }

    fn settle(&mut self) {
        if self.standing().count() == 1 {
            self.finish();
        }
    }

    fn finish(&mut self) {
        (0..self.seats.len()).for_each(|seat| self.step(seat, Some(Input::Outlast)));
    }
}

/// The seat that sent it, if `input` is an attack.
fn attacker(input: Input) -> Option<usize> {
    if let Input::Attack(arrival) = input { Some(arrival.from.into()) } else { None }
}

impl Game {
    /// The stack's height with the garbage that waits.
    pub fn burden(&self) -> u32 {
        self.waiting().iter().fold(self.wall().bits().height() as u32, |rows, packet| rows.saturating_add(packet.rows))
    }
}

/// The seats must be set up alike, but for their handling.
fn same_game(seats: &[Recorder]) -> Result<(), ReplayError> {
    let is_like_first = |seat: &Recorder| {
        let (header, first) = (seat.header(), seats[0].header());
        (header.mode, header.options.goal, &header.start) == (Mode::Versus, Goal::Outlast, &None)
            && (header.options, header.seed) == (first.options, first.seed)
    };
    let fits = (2..=Round::MOST_SEATS).contains(&seats.len()) && seats.iter().all(is_like_first);
    if fits { Ok(()) } else { Err(ReplayError::Seats) }
}
