//! A running game's time, on the page's steady clock.

use brickfall_engine::{Game, Millis};

/// How often a running clock on the page is redrawn. It is odd so that every digit moves.
const REDRAW: u64 = 53;
/// Each step of the countdown, in milliseconds.
pub const BEAT: Millis = 500;
/// A timer later than this means that the device slept.
const ASLEEP: Millis = 2000;

/// The steps of a game's countdown that are left, while it has any.
pub fn beats_left(game: &Game) -> Option<u32> {
    game.is_counting_down().then(|| (game.rules().countdown() - game.now()).div_ceil(BEAT))
}

/// The game's clock read `time` at the page's tick `since`, and has run ever since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    since: u64,
    time: Millis,
}

impl GameClock {
    /// Lets a game run on from `time`.
    pub fn start(tick: u64, time: Millis) -> Self {
        Self { since: tick, time }
    }

    pub fn time_at(self, tick: u64) -> Millis {
        self.time.saturating_add(tick.saturating_sub(self.since).try_into().unwrap_or(Millis::MAX))
    }

    /// The time at which a timer was `due`, if the device has slept through it.
    pub fn missed(self, tick: u64, due: Option<Millis>) -> Option<Millis> {
        due.filter(|&due| self.time_at(tick) > due + ASLEEP)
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
