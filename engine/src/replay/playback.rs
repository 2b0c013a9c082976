//! Playing a replay.

use std::sync::Arc;

use super::{Replay, ReplayError};
use crate::{Event, Game, Millis};

/// A replay being played forward. A clone is cheap, and is how to get back to an earlier moment.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Arc<Replay>,
    game: Game,
    /// The records that have been applied.
    played: usize,
}

impl Playback {
    /// A playback at time zero.
    pub fn new(replay: impl Into<Arc<Replay>>) -> Result<Self, ReplayError> {
        let replay = replay.into();
        Ok(Self { game: replay.header.game()?, replay, played: 0 })
    }

    /// The replay.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// When the next record or timer is due, unless the replay is at its end.
    pub fn next_due(&self) -> Option<Millis> {
        let record = self.replay.records.get(self.played).map(|record| record.at);
        let timer = self.game.next_due().filter(|&due| due <= self.replay.duration());
        record.into_iter().chain(timer).min().filter(|_| self.game.ending().is_none())
    }

    /// Plays the next timers, or else the next record, and returns what happened. At the end of the
    /// replay it returns none.
    pub fn step(&mut self) -> Option<&[Event]> {
        let due = self.next_due()?;
        if self.game.next_due() == Some(due) {
            return Some(self.game.advance(due));
        }
        let record = self.replay.records[self.played];
        self.played += 1;
        Some(self.game.apply(record.at, record.input))
    }

    /// Plays everything up to the time `to`, or to the end of the replay.
    pub fn advance(&mut self, to: Millis) {
        let to = to.min(self.replay.duration());
        while let Some(record) = self.replay.records.get(self.played).filter(|record| record.at <= to) {
            pass(&mut self.game, record.at);
            if self.game.ending().is_some() {
                return;
            }
            self.game.apply_now(record.input);
            self.played += 1;
        }
        pass(&mut self.game, to);
    }

    pub(super) fn has_played_every_record(&self) -> bool {
        self.played == self.replay.records.len()
    }
}

/// Lets time pass a minute at a time, so that the events of hours without an input do not pile up.
fn pass(game: &mut Game, to: Millis) {
    const MINUTE: Millis = 60_000;
    while game.ending().is_none() && game.now() + MINUTE < to {
        game.advance(game.now() + MINUTE);
    }
    game.advance(to);
}
