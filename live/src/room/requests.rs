//! What a room does with each message from a page.

use brickfall_engine::bot::Level;

use super::{Room, Socket, members::Presence, seat_in_play};
use crate::protocol::{
    Batch, Bulk, Frame, Inbound, MOST_WATCHERS, MemberId, Outbound, Reason, Report, Request, Setup, Time,
};

/// The least time between one member's emotes.
const EMOTE_PAUSE: Time = 1500;

impl Room {
    pub(super) fn read(&mut self, socket: Socket, frame: &Frame) {
        let Some(member) = self.members.behind(socket) else { return };
        member.heard = self.now;
        let id = member.id;
        let done = Inbound::decode(frame).and_then(|message| match message {
            Inbound::Batch(batch) => self.take_batch(id, batch),
            Inbound::Request(request) => {
                self.grant(id, socket, request);
                Ok(())
            }
        });
        if let Err(reason) = done {
            self.close(socket, reason);
        }
    }

    fn take_batch(&mut self, id: MemberId, batch: Batch) -> Result<(), Reason> {
        let is_playing = self.seats() > 0;
        match self.referee.as_mut().filter(|referee| is_playing && referee.lineup().round == batch.round) {
            Some(referee) => {
                let seat = referee.lineup().seat_of(id).ok_or(Reason::NoSeat)?;
                referee.take(seat, batch, self.now, &mut self.dice)
            }
            // Its page has not yet heard that the round is over.
            None => Ok(()),
        }
    }

    fn grant(&mut self, id: MemberId, socket: Socket, request: Request) {
        let (now, is_in_match, is_open) = (self.now, self.is_in_match(), self.pair.is_none());
        let may_watch = matches!(request, Request::Watch(_)) && self.members.watchers() < MOST_WATCHERS;
        let has_file = self.outcome.as_ref().is_some_and(|outcome| outcome.has_file);
        let Some(member) = self.members.get_mut(id) else { return };
        match request {
            Request::Ping { sent, delay } => {
                member.delay = delay;
                return self.send(vec![socket], Outbound::Report(Report::Pong { sent, now }));
            }
            Request::Ready(is_ready) if !is_in_match => (member.is_ready, member.readied) = (is_ready, now),
            Request::Watch(watches) if is_open && (may_watch || !watches) => {
                (member.watches, member.is_ready) = (watches, false);
            }
            Request::Aim(aim) => {
                member.target = aim.into();
                self.pass_on_preferences(id);
            }
            Request::Emote(emote) if now >= member.may_emote_at => {
                member.may_emote_at = now + EMOTE_PAUSE;
                self.tell_all(Report::Emote(id, emote));
            }
            Request::File if has_file && !member.has_file => {
                member.has_file = true;
                if let Some(file) = self.series.as_ref().map(|series| series.file(true)) {
                    self.send(vec![socket], Outbound::Bulk(Bulk::File(file)));
                }
            }
            Request::Leave => self.dismiss(id, Presence::Gone, Reason::Left),
            _ if self.owner() == Some(id) => self.obey(id, request),
            _ => {}
        }
        self.shown.doubt();
    }

    fn obey(&mut self, owner: MemberId, request: Request) {
        match request {
            Request::Start if self.can_start() => self.begin_match(),
            Request::Stop => self.stop_match(),
            Request::Setup(setup) if self.is_in_match() => self.setup.is_public = setup.is_public,
            Request::Setup(setup) if Setup::FIRST_TO.contains(&setup.first_to) => self.setup = setup,
            Request::Handicap(id, handicap) => {
                self.members.get_mut(id).into_iter().for_each(|member| member.handicap = handicap);
                self.pass_on_preferences(id);
            }
            Request::AddBot(level) => Level::new(level).into_iter().for_each(|level| self.members.add_bot(level)),
            Request::Remove(id) => match self.members.get(id) {
                Some(member) if member.is_bot() => self.dismiss(id, Presence::Gone, Reason::Removed),
                // Whoever stands in for an owner cannot lock them out.
                _ if id > owner => self.dismiss(id, Presence::Removed, Reason::Removed),
                _ => {}
            },
            _ => {}
        }
    }

    pub(super) fn pass_on_preferences(&mut self, id: MemberId) {
        if let Some((member, (referee, seat))) =
            self.members.get(id).zip(seat_in_play(&mut self.referee, self.phase, id))
        {
            referee.prefer(seat, member.target, member.handicap);
        }
    }
}
