//! One round on the server. It plays every seat's records on the engine, and takes no other claim from a page.

mod chair;

use brickfall_engine::{
    Ending, Millis,
    bot::{Answer, Pilot, Question},
    replay::Recorder,
    versus::{ROUND_TIME, Round, Target},
};

use self::chair::{Attack, Chair};
use crate::{
    protocol::{Batch, Handicap, LAST_MINUTE, Lineup, MOST_EARLY, Name, Reason, Tick, Time},
    seat,
};

/// Gives random numbers.
pub type Dice = Box<dyn FnMut() -> u64 + Send>;

#[derive(Debug)]
pub struct Referee {
    lineup: Lineup,
    chairs: Vec<Chair>,
    end: Option<Millis>,
}

/// A round as it counts.
pub struct Verdict {
    pub seats: Vec<Recorder>,
    pub winner: Option<usize>,
}

impl Referee {
    pub fn new(lineup: Lineup) -> Self {
        let fresh = lineup.recorder();
        let pilot = |seat: u8, name: &Name| Some(Pilot::new(name.level()?, lineup.seed + u64::from(seat)));
        let chairs =
            (0..).zip(&lineup.seats).map(|(seat, who)| Chair::new(seat, fresh.clone(), pilot(seat, &who.name)));
        Self { chairs: chairs.collect(), lineup, end: None }
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// Whether the referee has been playing every seat.
    pub fn is_unattended(&self) -> bool {
        self.chairs.iter().all(|chair| chair.is_unattended)
    }

    pub fn prefer(&mut self, seat: usize, target: Target, handicap: Handicap) {
        (self.chairs[seat].target, self.chairs[seat].handicap) = (target, handicap);
    }

    /// Takes a batch from the page of `seat`, and plays it unless it is early.
    pub fn take(&mut self, seat: usize, batch: Batch, now: Time, dice: &mut Dice) -> Result<(), Reason> {
        let (time, chair) = (self.lineup.time_at(now), &mut self.chairs[seat]);
        if !chair.awaits(&batch) {
            return Ok(());
        }
        if batch.until > self.lineup.time_at(now + MOST_EARLY) {
            return Err(Reason::Early);
        }
        chair.queue(batch);
        let played = chair.play_batches(time);
        self.deliver(seat, time, dice);
        played
    }

    /// A page has connected, and knows nothing of what was on its way.
    pub fn take_over(&mut self, seat: usize, now: Time, dice: &mut Dice) {
        let time = self.lineup.time_at(now);
        self.chairs[seat].take_over(time);
        self.deliver(seat, time, dice);
    }

    pub fn give_up(&mut self, seat: usize, now: Time, dice: &mut Dice) {
        let time = self.lineup.time_at(now);
        self.chairs[seat].give_up(time);
        self.deliver(seat, time, dice);
    }

    /// Ends every game that still runs, so that none wins by it.
    pub fn stop(&mut self, now: Time) {
        let time = self.lineup.time_at(now);
        self.chairs.iter_mut().for_each(|chair| chair.give_up(time));
    }

    pub fn hear(&mut self, seat: usize, answer: Option<Answer>) {
        match (&mut self.chairs[seat].pilot, answer) {
            (Some(pilot), Some(answer)) => pilot.hear(answer),
            (Some(pilot), None) => pilot.ask_again(),
            (None, _) => {}
        }
    }

    /// Plays what has come due. Returns the seats whose early batches turned out to be bad.
    pub fn advance(&mut self, now: Time, dice: &mut Dice) -> Vec<(usize, Reason)> {
        let (time, mut faults) = (self.lineup.time_at(now), Vec::new());
        for seat in 0..self.chairs.len() {
            let chair = &mut self.chairs[seat];
            if chair.pilot.is_some() {
                chair.steer(time);
            }
            faults.extend(chair.play_batches(time).err().map(|reason| (seat, reason)));
            if chair.is_overdue(time) {
                chair.take_over(time);
            }
            self.deliver(seat, time, dice);
        }
        if self.lineup.game.is_race() && self.is_race_over(time) {
            self.stop(now);
            self.end = Some(time);
        } else if !self.lineup.game.is_race() {
            self.end = self.settled_end();
        }
        faults
    }

    /// What the bots want to know, each with its seat.
    pub fn questions(&mut self) -> impl Iterator<Item = (usize, Question)> {
        let question = |chair: &mut Chair| chair.pilot.as_mut()?.question(chair.recorder.game());
        self.chairs.iter_mut().enumerate().filter_map(move |(seat, chair)| Some((seat, question(chair)?)))
    }

    fn deliver(&mut self, seat: usize, time: Millis, dice: &mut Dice) {
        for attack in std::mem::take(&mut self.chairs[seat].outgoing) {
            if let Some(target) = self.target_of(attack, dice) {
                self.chairs[target].receive(attack, time);
            }
        }
    }

    fn target_of(&self, attack: Attack, dice: &mut Dice) -> Option<usize> {
        let (sender, has_rivals) = (usize::from(attack.arrival.from), !self.lineup.game.is_race());
        let standing = self.chairs.iter().enumerate().filter(|&(seat, chair)| seat != sender && chair.stands());
        let rivals: Vec<_> = standing.filter(|_| has_rivals).map(|(seat, chair)| (seat, chair.game())).collect();
        let Chair { target, attacker, .. } = self.chairs[sender];
        target.choose(&rivals, attacker, |count| (dice() % count as u64) as usize)
    }

    /// The first moment with one seat standing, or only bots, once no stream can bring an earlier one.
    fn settled_end(&self) -> Option<Millis> {
        let end_of = |chair: &Chair| if chair.stands() { Millis::MAX } else { chair.game().now() };
        let mut ends: Vec<_> = self.chairs.iter().map(end_of).collect();
        ends.sort_unstable();
        let end = self.people().map(end_of).max()?.min(ends[ends.len() - 2]);
        self.chairs.iter().all(|chair| !chair.stands() || chair.game().now() > end).then_some(end)
    }

    fn is_race_over(&self, time: Millis) -> bool {
        let games = || self.chairs.iter().map(Chair::game);
        let first = games().filter(|game| game.ending() == Some(Ending::Goal)).map(|game| game.now()).min();
        time >= first.map_or(ROUND_TIME, |first| first + LAST_MINUTE) || !self.people().any(Chair::stands)
    }

    fn people(&self) -> impl Iterator<Item = &Chair> {
        self.chairs.iter().filter(|chair| chair.pilot.is_none())
    }

    /// What has changed since this was last asked.
    pub fn news(&mut self) -> Tick {
        Tick { updates: self.chairs.iter_mut().filter_map(Chair::news).collect(), end: self.end }
    }

    /// The round so far. Call it right after [`Self::news`], so that later ticks go on from it.
    pub fn whole(&self) -> Tick {
        Tick { updates: self.chairs.iter().map(Chair::whole).collect(), end: self.end }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let end = self.end?;
        Some(Verdict::of(&self.lineup, self.chairs.iter().map(|chair| chair.recorder.clone()).collect(), end))
    }
}

impl Verdict {
    /// For the `seats` of `lineup`, each played up to the round's `end` or beyond.
    pub fn of(lineup: &Lineup, seats: Vec<Recorder>, end: Millis) -> Self {
        if lineup.game.is_race() {
            return Self { winner: seat::fastest(&seats), seats };
        }
        match Round::ended_at(seats.clone(), end) {
            Ok(round) => Self { winner: round.winner(), seats: round.seats().to_vec() },
            Err(_) => Self { winner: None, seats },
        }
    }
}
