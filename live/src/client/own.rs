//! A player's own seat, which runs ahead of what the room has confirmed.

use std::collections::VecDeque;

use brickfall_engine::{
    Brick, Event, Input, Millis,
    replay::{Recorder, Replay},
    versus::Arrival,
};

use crate::{
    protocol::{BATCH_EVERY, Batch, Lineup, Notice, TICK, Update},
    seat,
};

/// All times are on the round's clock.
#[derive(Clone, Debug)]
pub struct Own {
    round: u32,
    recorder: Recorder,
    /// The replay as the room has it, and where its records begin.
    confirmed: Vec<u8>,
    start: usize,
    /// None until the first update.
    epoch: Option<u32>,
    notices: VecDeque<Notice>,
    /// The bricks that sent rows, with those rows that have cancelled no notice.
    unspent: VecDeque<(u32, u8)>,
    last_batch: Sent,
    /// An attack, or the end of the game, waits for nothing.
    is_urgent: bool,
    events: Vec<Event>,
}

/// How the game stood when a batch was made.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Sent {
    at: Millis,
    bytes: usize,
    falling: Option<Brick>,
}

impl Sent {
    fn of(recorder: &Recorder) -> Self {
        Self { at: recorder.game().now(), bytes: recorder.written().len(), falling: recorder.game().falling() }
    }
}

impl Own {
    pub fn new(lineup: &Lineup) -> Self {
        let recorder = lineup.recorder();
        Self {
            round: lineup.round,
            confirmed: recorder.written().to_vec(),
            start: recorder.written().len(),
            epoch: None,
            notices: VecDeque::new(),
            unspent: VecDeque::new(),
            last_batch: Sent::of(&recorder),
            is_urgent: false,
            events: Vec::new(),
            recorder,
        }
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    /// Takes an update of this seat. Returns whether the game is now the room's, and no longer as it was played here.
    pub fn hear(&mut self, update: &Update) -> bool {
        self.confirmed.extend(&update.records);
        let is_replaced = self.epoch.replace(update.epoch) != Some(update.epoch);
        let resumed = || Recorder::resume(&Replay::decode(&self.confirmed).ok()?, update.until).ok();
        if let Some(recorder) = is_replaced.then(resumed).flatten() {
            (self.last_batch, self.recorder, self.is_urgent) = (Sent::of(&recorder), recorder, false);
            self.notices.clear();
            self.unspent.clear();
        }
        self.notices.extend(&update.notices);
        is_replaced
    }

    /// Lets time pass, and writes down the attacks that have arrived.
    pub fn advance(&mut self, to: Millis) {
        self.step(to, None);
        while let Some(notice) = self.notices.pop_front_if(|notice| notice.at <= self.recorder.game().now()) {
            // What was sent while this attack was on its way has cancelled it. The referee does the same sum.
            let mut rows = notice.rows;
            self.unspent.retain(|&(brick, _)| brick > notice.seen);
            self.unspent.iter_mut().for_each(|(_, unspent)| seat::offset(unspent, &mut rows));
            if rows > 0 {
                self.input(Input::Attack(Arrival::new(notice.from, notice.brick, rows)));
            }
        }
    }

    /// Gives the game an input at its present time.
    pub fn input(&mut self, input: Input) {
        self.step(0, Some(input));
    }

    fn step(&mut self, at: Millis, input: Option<Input>) {
        let stood = self.stands();
        let sent = seat::sent_by(&mut self.recorder, at, input, |event| self.events.push(event));
        self.is_urgent |= !sent.is_empty() || stood != self.stands();
        self.unspent.extend(sent);
    }

    fn stands(&self) -> bool {
        self.recorder.game().ending().is_none()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// When the game next changes by itself, or an attack arrives.
    pub fn next_due(&self) -> Option<Millis> {
        let notice = self.notices.front().map(|notice| notice.at).filter(|_| self.stands());
        self.recorder.game().next_due().into_iter().chain(notice).min()
    }

    /// When [`Self::batch`] will next have one.
    pub fn batch_due(&self) -> Option<Millis> {
        let has_news = Sent { at: self.last_batch.at, ..Sent::of(&self.recorder) } != self.last_batch;
        match self.is_urgent {
            true => Some(0),
            false => self.stands().then(|| self.last_batch.at + if has_news { TICK } else { BATCH_EVERY } as Millis),
        }
    }

    /// The next batch, if one is due.
    pub fn batch(&mut self) -> Option<Batch> {
        let epoch = self.epoch.filter(|_| self.batch_due().is_some_and(|due| due <= self.recorder.game().now()))?;
        let from = std::mem::replace(&mut self.last_batch, Sent::of(&self.recorder)).bytes;
        self.is_urgent = false;
        let (offset, records) = ((from - self.start) as u32, self.recorder.written()[from..].to_vec());
        Some(Batch { round: self.round, epoch, offset, until: self.last_batch.at, records })
    }
}
