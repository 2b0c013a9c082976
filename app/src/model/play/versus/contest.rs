//! A match under way: its finished rounds, the round at hand, and the pilots in the bots' seats.

use brickfall_engine::{
    Event, Game, Handling, Input, Millis, Mode, Options,
    bot::{Answer, Level, Pilot, Question},
    replay::MAX_TIME,
    versus::{Entrant, Match, Round, Target},
};

use super::choices::MOST_BOTS;

/// Whether the page and the bots can play under these options. A duel's differ only in how bricks turn and fall.
pub fn is_playable(options: &Options) -> bool {
    let mut usual = Mode::Versus.options();
    (usual.kicks, usual.gravity, usual.rising) = (options.kicks, options.gravity, options.rising);
    *options == usual
}

/// Once its round is over, the match has counted it.
#[derive(Clone, Debug)]
pub struct Contest {
    played: Match,
    round: Round,
    /// The player's seat. Bots have the others.
    me: usize,
    pilots: Vec<(usize, Pilot)>,
    /// It began at a moment of another match, so a win beats no level.
    pub is_taken_over: bool,
}

impl Contest {
    /// Plays the next round of `played`.
    pub(super) fn begin(played: Match, me: usize, seed: u64, handling: Handling) -> Option<Self> {
        let of_seat =
            |(seat, entrant): (usize, &Entrant)| entrant.bot.filter(|_| seat != me).map_or(handling, Level::handling);
        let handlings: Vec<_> = played.entrants().iter().enumerate().map(of_seat).collect();
        Self::join(played, Round::new(seed, &handlings), me)
    }

    /// Goes on with `round` as the next one of `played`, unless they are not for one player and some bots.
    pub(super) fn join(played: Match, mut round: Round, me: usize) -> Option<Self> {
        let pilots = pilots(&played, &round, me)?;
        // A new pilot holds no key, and its seat may have been a person's.
        let inputs = |&(seat, ref pilot): &(usize, Pilot)| {
            [(seat, Input::ReleaseAll), (seat, Input::Handling(pilot.level().handling()))]
        };
        round.apply(round.now(), pilots.iter().flat_map(inputs).chain([(me, Input::ReleaseAll)]));
        (!round.is_over() && !played.is_over()).then_some(Self { played, round, me, pilots, is_taken_over: false })
    }

    /// `played` at the end of its last round.
    pub(super) fn ended(played: Match, me: usize) -> Option<Self> {
        let round = Round::resume(&played.rounds().last()?.replays, MAX_TIME).ok()?;
        Some(Self { pilots: pilots(&played, &round, me)?, played, round, me, is_taken_over: false })
    }

    pub(super) fn next_round(&self, seed: u64, handling: Handling) -> Option<Self> {
        Some(Self { is_taken_over: self.is_taken_over, ..Self::begin(self.played.clone(), self.me, seed, handling)? })
    }

    pub fn played(&self) -> &Match {
        &self.played
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn me(&self) -> usize {
        self.me
    }

    pub fn my_game(&self) -> &Game {
        self.round.seats()[self.me].game()
    }

    pub fn bots(&self) -> usize {
        self.pilots.len()
    }

    /// The level of the weakest bot.
    pub fn level(&self) -> Option<Level> {
        self.pilots.iter().map(|(_, pilot)| pilot.level()).min()
    }

    /// Whether the player is out of a round that the bots play on.
    pub fn is_watching(&self) -> bool {
        self.my_game().ending().is_some() && !self.round.is_over()
    }

    /// When a seat next changes by itself, or a bot presses a key.
    pub(super) fn next_due(&self) -> Option<Millis> {
        self.round.next_due().into_iter().chain(self.next_key()).min()
    }

    /// A key whose answer came late is due now, and not in the past.
    fn next_key(&self) -> Option<Millis> {
        let standing = self.pilots.iter().filter(|&&(seat, _)| self.round.seats()[seat].game().ending().is_none());
        standing.filter_map(|(_, pilot)| pilot.next_due()).min().map(|due| due.max(self.round.now()))
    }

    /// Lets time pass up to `to`, with each bot's keys at their own times.
    pub(super) fn advance(&mut self, to: Millis) -> Vec<(usize, Event)> {
        let (to, mut events) = (to.max(self.round.now()), Vec::new());
        while let Some(due) = self.next_key().filter(|&due| due <= to) {
            events.extend(self.change(|round| round.advance(due)));
            let mut keys = Vec::new();
            for (seat, pilot) in &mut self.pilots {
                keys.extend(pilot.press(self.round.seats()[*seat].game()).into_iter().map(|input| (*seat, input)));
            }
            events.extend(self.change(|round| round.apply(due, keys)));
        }
        events.extend(self.change(|round| round.advance(to)));
        events
    }

    /// Gives the player's seat an input at the round's present time.
    pub(super) fn input(&mut self, input: Input) -> Vec<(usize, Event)> {
        let me = self.me;
        self.change(|round| round.apply(round.now(), [(me, input)]))
    }

    /// Ends a round that the player only watches.
    pub(super) fn call(&mut self) -> Vec<(usize, Event)> {
        if self.is_watching() { self.change(Round::call) } else { Vec::new() }
    }

    pub(super) fn aim(&mut self, target: Target) {
        self.round.aim(self.me, target);
    }

    fn change(&mut self, change: impl FnOnce(&mut Round) -> &[(usize, Event)]) -> Vec<(usize, Event)> {
        if self.round.is_over() {
            return Vec::new();
        }
        let events = change(&mut self.round).to_vec();
        if self.round.is_over() {
            self.played.add(&self.round);
        }
        events
    }

    /// What the bots want to know, each with its place among them.
    pub(super) fn questions(&mut self) -> impl Iterator<Item = (usize, Question)> {
        let seats = self.round.seats();
        let pilots = self.pilots.iter_mut().enumerate();
        pilots.filter_map(|(bot, (seat, pilot))| Some((bot, pilot.question(seats[*seat].game())?)))
    }

    pub(super) fn hear(&mut self, bot: usize, answer: Answer) {
        if let Some((_, pilot)) = self.pilots.get_mut(bot) {
            pilot.hear(answer);
        }
    }

    pub(super) fn ask_again(&mut self) {
        self.pilots.iter_mut().for_each(|(_, pilot)| pilot.ask_again());
    }
}

/// A pilot for each seat but the player's, if this is a match that the page can play.
fn pilots(played: &Match, round: &Round, me: usize) -> Option<Vec<(usize, Pilot)>> {
    let (seats, header) = (played.entrants().len(), round.seats().get(me)?.header());
    if seats != round.seats().len() || seats > 1 + MOST_BOTS || !is_playable(&header.options) {
        return None;
    }
    let luck = header.seed.wrapping_add(round.now().into());
    let pilot = |seat: usize| Some((seat, Pilot::new(played.entrants()[seat].bot?, luck.wrapping_add(seat as u64))));
    (0..seats).filter(|&seat| seat != me).map(pilot).collect()
}
