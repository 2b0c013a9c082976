//! What a page may ask of its controller.

use brickfall_engine::{Millis, replay::Recorder, versus::Target};
use brickfall_live::{
    client::{Client, RoundView},
    protocol::{Member, Outcome, Phase, Reason},
};

use super::{Live, in_play};

/// How the page stands with its room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Link {
    #[default]
    Opening,
    /// The player has asked for a new socket, so the loss of the old one is no trouble.
    Renewing,
    Up,
    Down,
    Closed(Reason),
}

/// What the page is showing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// It is in no room: not yet, or no longer.
    #[default]
    Outside,
    Lobby,
    Match,
    Result,
}

impl Stage {
    pub fn name(self) -> &'static str {
        ["outside", "lobby", "match", "result"][self as usize]
    }
}

impl Live {
    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn link(&self) -> Link {
        self.link
    }

    pub fn stage(&self) -> Stage {
        let Some(room) = self.client.room() else { return Stage::Outside };
        let has_played =
            |outcome: &Outcome| outcome.standings.iter().any(|standing| Some(standing.member) == self.client.me());
        match (room.phase, &room.outcome) {
            (Phase::Round | Phase::Break { .. }, _) => Stage::Match,
            // A newcomer wants the lobby, and not the end of a match that they never saw.
            (_, Some(outcome)) if self.shown_round.is_some() || has_played(outcome) => Stage::Result,
            _ => Stage::Lobby,
        }
    }

    /// The player, as the room has them.
    pub fn me(&self) -> Option<&Member> {
        self.client.room()?.members.iter().find(|member| Some(member.id) == self.client.me())
    }

    pub fn round(&self) -> Option<&RoundView> {
        self.client.round()
    }

    /// The round's clock, which stops at its end.
    pub fn time(&self) -> Millis {
        let running = |round: &RoundView| round.lineup().time_at(self.client.room_time(self.tick));
        self.round().map_or(0, |round| round.end().unwrap_or_else(|| running(round)))
    }

    /// The milliseconds in which to confirm a quick match, or until the next round.
    pub fn time_left(&self) -> Option<u64> {
        match self.client.room()?.phase {
            Phase::Confirm { until } | Phase::Break { until } => {
                Some(until.saturating_sub(self.client.room_time(self.tick)))
            }
            Phase::Lobby | Phase::Round => None,
        }
    }

    /// The seat in the large place: the player's own while they play.
    pub fn followed(&self) -> usize {
        self.followed
    }

    /// That seat's game.
    pub fn large(&self) -> Option<&Recorder> {
        self.round()?.seats().nth(self.followed)
    }

    /// Whether a match is under way in which the player has no game at the moment.
    pub fn is_following(&self) -> bool {
        self.stage() == Stage::Match && in_play(&self.client).is_none()
    }

    /// Whom the player attacks, if they have a choice.
    pub fn target(&self) -> Option<Target> {
        let lineup = self.round().filter(|round| round.my_seat().is_some())?.lineup();
        (lineup.seats.len() > 2 && !lineup.game.is_race()).then_some(self.target)
    }

    pub fn event(&self) -> Option<&str> {
        self.event.as_deref()
    }

    pub fn shows_ghost(&self) -> bool {
        self.ghost
    }
}
