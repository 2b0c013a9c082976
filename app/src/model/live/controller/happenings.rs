//! What follows when something happens in the room.

use brickfall_engine::Event;
use brickfall_live::{
    client::{Happening, RoundView},
    protocol::{Member, Name, Phase, Request},
};

use super::{Command, Live, Stage, in_play};

/// How long a wall whose game has ended stays in the large place.
const LAST_LOOK: u64 = 2500;

impl Live {
    pub(super) fn take_happenings(&mut self) {
        let happenings = self.client.take_happenings();
        // Between a round's start and its end, only a room that has played on without the player seats them anew.
        let is_within =
            !happenings.iter().any(|happening| matches!(happening, Happening::Round | Happening::RoundOver));
        if is_within && happenings.contains(&Happening::Seated) {
            self.commands.push(Command::Say("room.stalled"));
        }
        for happening in happenings {
            match happening {
                Happening::Room => self.take_room(),
                Happening::Round => self.take_round(),
                Happening::Seated => self.take_seat(),
                Happening::Moved(seat) => self.commands.push(Command::Moved(seat)),
                Happening::Event(seat, event) => self.take_event(seat, event),
                Happening::RoundOver => {
                    self.is_verdict_due = true;
                    self.commands.push(Command::Redraw);
                }
                Happening::Delays => self.commands.push(Command::Tick),
                Happening::Emote(member, emote) => self.commands.push(Command::Emote(member, emote)),
                Happening::File(file) => {
                    self.commands.extend(self.wanted.take().map(|purpose| Command::File(purpose, file.clone())));
                    self.file = Some(file);
                }
            }
        }
    }

    fn take_room(&mut self) {
        let Some(room) = self.client.room() else { return };
        self.event.clone_from(&room.event);
        let must_confirm = matches!(room.phase, Phase::Confirm { .. });
        let is_waiting = |member: &Member| member.is_ready && !matches!(member.name, Name::Bot(_));
        let is_idle = self.stage() != Stage::Match && self.me().is_some_and(|me| me.plays && !me.is_ready);
        let is_awaited = is_idle && (must_confirm || room.members.iter().any(is_waiting));

        // Only now is the round in the score.
        if room.phase != Phase::Round && std::mem::take(&mut self.is_verdict_due) {
            self.commands.extend(self.client.round().map(|round| Command::RoundOver(round.winner())));
        }
        if room.outcome.is_none() {
            (self.file, self.wanted) = (None, None);
        }
        if std::mem::take(&mut self.is_eager) && must_confirm {
            self.client.request(Request::Ready(true));
        } else if is_awaited && !self.is_awaited {
            self.commands.push(Command::Call("room.call_ready"));
        }
        self.is_awaited = is_awaited;
        if let (Stage::Result, Some(mine)) = (self.stage(), self.round().and_then(RoundView::my_seat)) {
            self.follow(mine);
        }
        self.commands.push(Command::Tick);
    }

    fn take_round(&mut self) {
        let Some(round) = self.round() else { return };
        let (number, mine, seats) = (round.lineup().round, round.my_seat(), round.lineup().seats.len());
        let is_new = self.stage() == Stage::Match && self.shown_round.replace(number) != Some(number);
        if is_new && mine.is_some() {
            self.commands.push(Command::Call("room.call_round"));
        }
        let seat = if is_new || self.stage() != Stage::Match { mine } else { None };
        self.follow(seat.unwrap_or(if self.followed < seats { self.followed } else { 0 }));
        self.follow_one_who_stands();
        self.commands.push(Command::Redraw);
    }

    fn take_seat(&mut self) {
        self.giving_up = None;
        self.record_handling();
        for input in self.keys.carry_over() {
            self.input(input);
        }
        if let Some(target) = self.target() {
            self.client.request(Request::Aim(target.into()));
        }
        if let Some(mine) = in_play(&self.client).and(self.round()).and_then(RoundView::my_seat) {
            self.follow(mine);
        }
        self.commands.push(Command::Redraw);
    }

    fn take_event(&mut self, seat: usize, event: Event) {
        if self.round().and_then(RoundView::my_seat) == Some(seat) {
            self.keys.follow(event, self.tick);
        }
        self.commands.push(Command::Show(seat, event));
        if matches!(event, Event::Begin | Event::Over(_)) {
            self.commands.push(Command::Tick);
        }
        if matches!(event, Event::Over(_)) && seat == self.followed {
            self.moves_on_at = Some(self.tick + LAST_LOOK);
        }
    }

    pub(super) fn follow(&mut self, seat: usize) {
        self.moves_on_at = None;
        if seat != self.followed && self.round().is_some_and(|round| seat < round.lineup().seats.len()) {
            self.followed = seat;
            self.commands.push(Command::Redraw);
        }
    }

    /// Leaves a wall whose game has ended for the next one that stands, while the round goes on.
    pub(super) fn follow_one_who_stands(&mut self) {
        let Some(round) = self.round().filter(|round| round.end().is_none()) else { return };
        let seats = round.lineup().seats.len();
        let mut in_turn = (0..seats).map(|step| (self.followed + step) % seats);
        if let Some(seat) = in_turn.find(|&seat| round.seat(seat).game().ending().is_none()) {
            self.follow(seat);
        }
    }
}
