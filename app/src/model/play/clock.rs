//! A running game's time, on the page's steady clock.

use brickfall_engine::{Game, Millis};

/// How often a running clock on the page is redrawn. It is odd so that every digit moves.
const REDRAW: u64 = 53;

/// The game's clock read `time` at the page's tick `since`, and has run ever since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    since: u64,
    time: Millis,
}

impl GameClock {
    /// Lets `game` run on from where it stands.
    pub fn start(tick: u64, game: &Game) -> Self {
        Self { since: tick, time: game.now() }
    }

    pub fn time_at(self, tick: u64) -> Millis {
        self.time.saturating_add(tick.saturating_sub(self.since).try_into().unwrap_or(Millis::MAX))
    }

    /// The tick at which the game's clock reads `time`.
    pub fn tick_of(self, time: Millis) -> u64 {
        self.since + u64::from(time.saturating_sub(self.time))
    }

    /// The first tick after `tick` at which a time on the page is to be drawn again.
    pub fn next_redraw(self, tick: u64) -> u64 {
        tick + REDRAW - tick.saturating_sub(self.since) % REDRAW
    }
}
