//! Seeking in a replay.

use std::sync::Arc;

use super::{Playback, Replay, ReplayError};
use crate::{Event, Lock, Millis, finesse};

/// The steps between two kept moments, which bounds the work of a seek however long the game is.
const STEPS_BETWEEN: usize = 512;

/// A brick that locked, as a mark on a [`Timeline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// When, on the game's clock.
    pub at: Millis,
    /// How it locked.
    pub lock: Lock,
    /// The stack's height afterwards.
    pub height: u32,
}

/// A replay that has been played through once, so that any moment of it is quick to reach.
#[derive(Clone, Debug)]
pub struct Timeline {
    /// In order of time, from time zero.
    kept: Vec<Playback>,
    placed: Vec<Placed>,
}

impl Timeline {
    /// Plays `replay` to its end.
    pub fn new(replay: impl Into<Arc<Replay>>) -> Result<Self, ReplayError> {
        let mut playback = Playback::new(replay)?;
        let mut timeline = Self { kept: Vec::new(), placed: Vec::new() };
        for step in 0.. {
            if step % STEPS_BETWEEN == 0 {
                timeline.kept.push(playback.clone());
            }
            let Some(events) = playback.step() else { break };
            if let Some(lock) = events.iter().find_map(Event::lock) {
                let game = playback.game();
                timeline.placed.push(Placed { at: game.now(), lock, height: game.wall().bits().height() as u32 });
            }
        }
        Ok(timeline)
    }

    /// The replay.
    pub fn replay(&self) -> &Replay {
        self.kept[0].replay()
    }

    /// Every brick that locked, in order, including those that were undone later.
    pub fn placed(&self) -> &[Placed] {
        &self.placed
    }

    /// The presses that the whole game wasted, as [`finesse::wasted`] counts them. Unlike
    /// [`Stats::wasted_presses`](super::Stats::wasted_presses), it includes bricks that were undone.
    pub fn wasted_presses(&self) -> u32 {
        let rules = self.kept[0].game().rules();
        self.placed.iter().filter_map(|placed| finesse::wasted(rules, &placed.lock)).sum()
    }

    /// The replay played up to the time `to`.
    pub fn seek(&self, to: Millis) -> Playback {
        let later = self.kept.partition_point(|kept| kept.game().now() <= to);
        let mut playback = self.kept[later - 1].clone();
        playback.advance(to);
        playback
    }
}
