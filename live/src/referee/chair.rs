//! One seat as the referee has it: its stream, and the attacks on their way to it.

use std::collections::VecDeque;

use brickfall_engine::{
    Game, Input, Millis,
    bot::Pilot,
    replay::Recorder,
    versus::{Arrival, Target},
};

use crate::protocol::{Batch, Handicap, MOST_BEHIND, Notice, Reason, Update};

/// Over three times what ten minutes at four bricks a second take. Fifty such streams still fit a match file.
const LONGEST_STREAM: usize = 128 * 1024;

/// Rows that have left a seat and need a target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attack {
    pub arrival: Arrival,
    pub at: Millis,
}

/// An attack that the seat has yet to write down.
#[derive(Debug)]
struct Pending {
    /// With the rows that are not cancelled.
    attack: Attack,
    /// When the referee sent it.
    since: Millis,
}

#[derive(Debug)]
pub(super) struct Chair {
    seat: u8,
    pub recorder: Recorder,
    pub pilot: Option<Pilot>,
    pub target: Target,
    pub attacker: Option<usize>,
    pub handicap: Handicap,
    /// The quarters of a row that the handicap has carried over.
    owed: u32,
    epoch: u32,
    /// The referee has played it last, and not its page.
    pub is_unattended: bool,
    /// Batches whose time has not come.
    early: VecDeque<Batch>,
    pending: VecDeque<Pending>,
    /// For the referee to deliver.
    pub outgoing: Vec<Attack>,
    untold: Vec<Notice>,
    /// Where the records begin in the recorder's bytes.
    start: usize,
    /// The bytes, the time and the epoch that the last tick told of.
    told: (usize, Millis, u32),
}

impl Chair {
    pub fn new(seat: u8, mut recorder: Recorder, pilot: Option<Pilot>) -> Self {
        let start = recorder.written().len();
        if let Some(pilot) = &pilot {
            recorder.apply(0, Input::Handling(pilot.level().handling()));
        }
        Self {
            seat,
            recorder,
            pilot,
            target: Target::default(),
            attacker: None,
            handicap: Handicap::None,
            owed: 0,
            epoch: 0,
            is_unattended: false,
            early: VecDeque::new(),
            pending: VecDeque::new(),
            outgoing: Vec::new(),
            untold: Vec::new(),
            start,
            told: (start, 0, 0),
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn stands(&self) -> bool {
        self.game().ending().is_none()
    }

    /// Whether a batch was made from the stream as it is. An older one is dropped, with no blame.
    pub fn awaits(&self, batch: &Batch) -> bool {
        batch.epoch == self.epoch && self.stands()
    }

    pub fn queue(&mut self, batch: Batch) {
        self.early.push_back(batch);
    }

    /// Plays the batches whose time has come.
    pub fn play_batches(&mut self, now: Millis) -> Result<(), Reason> {
        while let Some(batch) = self.early.pop_front_if(|batch| batch.until <= now) {
            if batch.offset as usize != self.recorder.written().len() - self.start {
                self.take_over(now);
            } else if let Err(reason) = self.play(&batch) {
                self.take_over(now);
                return Err(reason);
            } else if self.recorder.written().len() > LONGEST_STREAM {
                self.give_up(now);
            }
        }
        Ok(())
    }

    fn play(&mut self, batch: &Batch) -> Result<(), Reason> {
        self.is_unattended = false;
        for record in self.recorder.read_on(&batch.records).or(Err(Reason::Malformed))? {
            // The engine would move a time in the past up to now.
            if record.at < self.game().now() || record.at > batch.until {
                return Err(Reason::Backward);
            }
            self.step(record.at, None);
            match record.input {
                _ if !self.stands() => return Ok(()),
                Input::Attack(arrival) => {
                    let is_next = |next: &mut Pending| next.attack.arrival == arrival && next.attack.at <= record.at;
                    self.pending.pop_front_if(is_next).ok_or(Reason::NotSent)?;
                }
                Input::Press(_)
                | Input::Release(_)
                | Input::Step(_)
                | Input::ReleaseAll
                | Input::Handling(_)
                | Input::GiveUp => {}
                _ => return Err(Reason::Forbidden),
            }
            self.step(record.at, Some(record.input));
        }
        if batch.until < self.game().now() {
            return Err(Reason::Backward);
        }
        self.step(batch.until, None);
        Ok(())
    }

    pub fn is_overdue(&self, now: Millis) -> bool {
        let unanswered = self.pending.front().map_or(now, |pending| pending.since);
        self.stands() && u64::from(now.saturating_sub(unanswered.min(self.game().now()))) >= MOST_BEHIND
    }

    /// Plays the seat up to `now` with no key down. Its page goes on from there.
    pub fn take_over(&mut self, now: Millis) {
        if self.stands() {
            (self.epoch, self.is_unattended) = (self.epoch + 1, true);
            self.early.clear();
            self.untold.clear();
            self.step(0, Some(Input::ReleaseAll));
            self.write_arrivals();
            self.step(now, None);
        }
    }

    pub fn give_up(&mut self, now: Millis) {
        self.take_over(now);
        self.step(now, Some(Input::GiveUp));
    }

    /// Plays a bot's seat up to `now`, with each key at its own time.
    pub fn steer(&mut self, now: Millis) {
        self.untold.clear();
        self.write_arrivals();
        while let Some(due) = self.pilot.as_ref().and_then(Pilot::next_due).filter(|&due| due <= now && self.stands()) {
            self.step(due, None);
            let keys = self.pilot.as_mut().map(|pilot| pilot.press(self.recorder.game()));
            keys.into_iter().flatten().for_each(|input| self.step(due, Some(input)));
        }
        self.step(now, None);
    }

    fn write_arrivals(&mut self) {
        while let Some(at) = self.pending.front().map(|pending| pending.attack.at).filter(|_| self.stands()) {
            if at > self.game().now() {
                self.step(at, None);
            } else if let Some(pending) = self.pending.pop_front() {
                self.step(at, Some(Input::Attack(pending.attack.arrival)));
            }
        }
    }

    fn step(&mut self, at: Millis, input: Option<Input>) {
        for (brick, rows) in crate::seat::sent_by(&mut self.recorder, at, input, drop) {
            let rows = self.cancel(rows);
            if rows > 0 {
                self.outgoing.push(Attack { arrival: Arrival::new(self.seat, brick, rows), at: self.game().now() });
            }
        }
        if !self.stands() {
            self.outgoing.extend(self.pending.drain(..).map(|pending| pending.attack));
        }
    }

    /// Spends `rows` on the attacks that the seat had not yet seen, and returns the rest. Its page does the same sum.
    fn cancel(&mut self, mut rows: u8) -> u8 {
        self.pending.retain_mut(|pending| {
            crate::seat::offset(&mut rows, &mut pending.attack.arrival.rows);
            pending.attack.arrival.rows > 0
        });
        rows
    }

    /// Sends an attack on to this seat's page.
    pub fn receive(&mut self, mut attack: Attack, now: Millis) {
        let quarters = match self.handicap {
            Handicap::None => 4,
            Handicap::Half => 2,
            Handicap::Quarter => 1,
        };
        self.owed += quarters * u32::from(attack.arrival.rows);
        attack.arrival.rows = (self.owed / 4) as u8;
        self.owed %= 4;
        let Arrival { from, brick, rows, .. } = attack.arrival;
        self.attacker = Some(from.into());
        if rows > 0 {
            self.pending.push_back(Pending { attack, since: now });
            self.untold.push(Notice { from, brick, rows, at: attack.at, seen: self.recorder.stats().bricks });
        }
    }

    /// What has changed since this was last asked.
    pub fn news(&mut self) -> Option<Update> {
        let (before, notices) = (self.told, std::mem::take(&mut self.untold));
        self.told = (self.recorder.written().len(), self.game().now(), self.epoch);
        (self.told != before || !notices.is_empty()).then(|| Update { notices, ..self.update_from(before.0) })
    }

    /// All of it, for a newcomer.
    pub fn whole(&self) -> Update {
        self.update_from(self.start)
    }

    fn update_from(&self, offset: usize) -> Update {
        let records = self.recorder.written()[offset..].to_vec();
        Update { seat: self.seat, epoch: self.epoch, until: self.game().now(), records, notices: Vec::new() }
    }
}
