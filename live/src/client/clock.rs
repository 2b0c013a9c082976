//! The room's clock, as a page works it out from its pings.

use std::collections::VecDeque;

use crate::protocol::{MOST_EARLY, Time};

/// Few enough that two clocks cannot drift apart over them.
const SAMPLES: usize = 8;
/// A pong's way back is taken to be half of the round trip, but at most this. So a page's batches are never too
/// early, however uneven its line.
const LONGEST_WAY_BACK: Time = MOST_EARLY - 50;

#[derive(Clone, Debug, Default)]
pub struct RoomClock {
    /// Each pong's round trip, and what the room's clock was ahead of the page's at the least.
    samples: VecDeque<(Time, i64)>,
    offset: i64,
}

impl RoomClock {
    /// The room's clock read `now` some time before the page's read `tick`.
    pub fn new(now: Time, tick: Time) -> Self {
        Self { samples: VecDeque::new(), offset: now.wrapping_sub(tick) as i64 }
    }

    /// A ping that was `sent` found the room's clock at `now`, and was back at `tick`.
    pub fn correct(&mut self, sent: Time, now: Time, tick: Time) {
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back((tick.saturating_sub(sent), now.wrapping_sub(tick) as i64));
        let quickest = self
            .samples
            .iter()
            .min()
            .map(|&(trip, least)| least.saturating_add_unsigned(LONGEST_WAY_BACK.min(trip / 2)));
        // A page's clock stands still while its device sleeps, and only the latest sample shows that.
        self.offset = self.samples.iter().map(|&(_, least)| least).chain(quickest).max().unwrap_or(self.offset);
    }

    /// The shorter of the last two round trips, so that one hiccup does not show.
    pub fn delay(&self) -> Option<u16> {
        self.samples.iter().rev().take(2).map(|&(trip, _)| trip.try_into().unwrap_or(u16::MAX)).min()
    }

    pub fn time_at(&self, tick: Time) -> Time {
        tick.saturating_add_signed(self.offset)
    }

    pub fn tick_of(&self, time: Time) -> Time {
        time.saturating_sub_signed(self.offset)
    }
}
