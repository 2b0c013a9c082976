//! Telling everyone how the room stands.

use super::{Effect, Room, members::Presence};
use crate::protocol::{Listing, Member, MemberId, Report, RoomView, Time};

/// The view grows with the room and goes to everyone, so a larger room sends it less often.
const PAUSE_A_MEMBER: Time = 8;
const LONGEST_PAUSE: Time = 1000;

/// What was last sent.
#[derive(Debug, Default)]
pub(super) struct Shown {
    view: Option<RoomView>,
    listing: Option<Listing>,
    may_be_stale: bool,
    quiet_until: Time,
}

impl Shown {
    pub fn doubt(&mut self) {
        self.may_be_stale = true;
    }

    /// A newcomer has got another view than the rest, so the next goes out even if it is the same as theirs.
    pub fn forget(&mut self) {
        (self.view, self.may_be_stale) = (None, true);
    }

    pub fn due(&self) -> Option<Time> {
        self.may_be_stale.then_some(self.quiet_until)
    }
}

impl Room {
    pub(super) fn owner(&self) -> Option<MemberId> {
        self.members.owner(self.now).filter(|_| self.pair.is_none())
    }

    pub(super) fn view(&self) -> RoomView {
        let last_player = self.members.players().last().map(|member| member.id);
        let members = self.members.iter().map(|member| Member {
            id: member.id,
            name: member.name.clone(),
            player: member.person.as_ref().filter(|person| person.name.is_some()).and_then(|own| own.player.clone()),
            rating: member.person.as_ref().and_then(|person| person.rating),
            plays: !member.watches && Some(member.id) <= last_player,
            is_ready: member.is_ready || member.is_bot(),
            is_away: member.presence == Presence::Away,
            handicap: member.handicap,
            wins: self.series.as_ref().map_or(0, |series| series.wins(member.id)),
            tally: member.tally,
        });
        RoomView {
            setup: self.setup,
            phase: self.phase,
            owner: self.owner(),
            is_quick: self.pair.is_some(),
            is_rated: self.is_rated,
            event: self.event.clone(),
            is_stopping: self.is_stopping,
            rounds: self.series.as_ref().map_or(0, |series| series.rounds),
            members: members.collect(),
            outcome: self.outcome.clone(),
        }
    }

    pub(super) fn show_changes(&mut self) {
        if self.shown.due().is_some_and(|due| due <= self.now) {
            self.show_now();
        }
    }

    pub(super) fn show_now(&mut self) {
        let view = self.view();
        self.shown.may_be_stale = false;
        if self.shown.view.as_ref() != Some(&view) {
            self.shown.quiet_until = self.now + LONGEST_PAUSE.min(PAUSE_A_MEMBER * view.members.len() as Time);
            self.shown.view = Some(view.clone());
            self.tell_all(Report::Room(view));
            self.list(self.listing());
        }
    }

    fn listing(&self) -> Option<Listing> {
        let owner = self.members.get(self.owner()?).filter(|_| self.setup.is_public && !self.is_stopping)?;
        Some(Listing {
            code: self.code,
            owner: owner.name.clone(),
            game: self.setup.game,
            first_to: self.setup.first_to,
            players: self.members.players().count(),
            watchers: self.members.watchers(),
            is_playing: self.is_in_match(),
        })
    }

    pub(super) fn list(&mut self, listing: Option<Listing>) {
        if self.shown.listing != listing {
            self.shown.listing.clone_from(&listing);
            self.effects.push(Effect::List(listing));
        }
    }
}
