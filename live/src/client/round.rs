//! A round as a page has it: every seat replayed from the room's ticks, and its own ahead of them.

use brickfall_engine::{Millis, replay::Recorder};

use super::{Happening, Own};
use crate::{
    protocol::{Lineup, MemberId, Tick, Update},
    referee::Verdict,
};

#[derive(Debug)]
pub struct RoundView {
    lineup: Lineup,
    my_seat: Option<usize>,
    seats: Vec<Recorder>,
    /// Until the round is over.
    pub(super) own: Option<Own>,
    end: Option<Millis>,
    winner: Option<usize>,
}

impl RoundView {
    pub(super) fn new(lineup: Lineup, me: Option<MemberId>) -> Self {
        let my_seat = me.and_then(|me| lineup.seat_of(me));
        let (seats, own) = (vec![lineup.recorder(); lineup.seats.len()], my_seat.map(|_| Own::new(&lineup)));
        Self { lineup, my_seat, seats, own, end: None, winner: None }
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub fn my_seat(&self) -> Option<usize> {
        self.my_seat
    }

    /// The player's own as they play it, and the others as the room has them.
    pub fn seat(&self, seat: usize) -> &Recorder {
        self.own.as_ref().filter(|_| self.my_seat == Some(seat)).map_or(&self.seats[seat], Own::recorder)
    }

    pub fn seats(&self) -> impl Iterator<Item = &Recorder> {
        (0..self.seats.len()).map(|seat| self.seat(seat))
    }

    /// The round's clock at its end, once it is over.
    pub fn end(&self) -> Option<Millis> {
        self.end
    }

    /// Once it is over, and unless it is a draw. In a race it is the fastest.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    pub(super) fn hear(&mut self, tick: &Tick, happenings: &mut Vec<Happening>) {
        if self.end.is_some() {
            return;
        }
        for update in &tick.updates {
            self.replay(update, happenings);
        }
        if let Some(end) = tick.end {
            let Verdict { seats, winner } = Verdict::of(&self.lineup, std::mem::take(&mut self.seats), end);
            (self.seats, self.winner, self.own, self.end) = (seats, winner, None, Some(end));
            happenings.push(Happening::RoundOver);
        }
    }

    fn replay(&mut self, update: &Update, happenings: &mut Vec<Happening>) {
        let seat = usize::from(update.seat);
        let Some(recorder) = self.seats.get_mut(seat) else { return };
        let (falling, mut events) = (recorder.game().falling(), Vec::new());
        for record in recorder.read_on(&update.records).unwrap_or_default() {
            events.extend(recorder.apply(record.at, record.input));
        }
        events.extend(recorder.advance(update.until));
        if let Some(own) = self.own.as_mut().filter(|_| self.my_seat == Some(seat)) {
            happenings.extend(own.hear(update).then_some(Happening::Seated));
        } else if !events.is_empty() || falling != recorder.game().falling() {
            happenings.push(Happening::Moved(seat));
            happenings.extend(events.into_iter().map(|event| Happening::Event(seat, event)));
        }
    }
}
