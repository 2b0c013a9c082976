//! Where a player stands with the queue for a quick match.

use brickfall_live::protocol::{CONFIRM, Code, HEARTBEAT, QueueReport, Rating, Reason};

use super::reason;
use crate::model::{input::control::Control, play::controller::AFTER_THE_END};

/// A queue that is silent for this many milliseconds has lost its line.
const SILENCE: u64 = 4 * HEARTBEAT;
/// The room's page has to load and connect within [`CONFIRM`] too.
const WAY_TO_THE_ROOM: u64 = 5000;
/// The keys that may accept a match, the likeliest first.
const ACCEPT_KEYS: [&str; 6] = ["KeyY", "KeyO", "KeyM", "Digit1", "Digit0", "F2"];

/// Times are ticks of the page's clock.
#[derive(Clone, Debug, PartialEq)]
pub enum Queue {
    /// A guest must choose a name first.
    Unnamed,
    /// With the key of the text that says why.
    Out(&'static str),
    /// Out too, and this room is to be told so.
    Declined(Code),
    /// The page must be loaded anew.
    Outdated,
    Looking(Search),
    Called(Offer),
    /// On the way to a room, where `is_ready` spares the player a second press.
    Going {
        code: Code,
        is_ready: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub since: u64,
    /// When the server last spoke.
    heard: u64,
    pub line: Line,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Connecting,
    Up { rating: Rating, others: usize },
    Down,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    code: Code,
    pub rival: String,
    pub rating: Rating,
    since: u64,
}

impl Offer {
    pub fn seconds_left(&self, tick: u64) -> u64 {
        (self.since + CONFIRM - WAY_TO_THE_ROOM).saturating_sub(tick).div_ceil(1000)
    }

    /// Whether the player cannot have read it yet.
    pub fn is_early(&self, tick: u64) -> bool {
        tick < self.since + AFTER_THE_END
    }
}

impl Queue {
    pub const IDLE: Self = Self::Out("quick.out");

    pub fn joined(tick: u64) -> Self {
        Self::Looking(Search { since: tick, heard: tick, line: Line::Connecting })
    }

    pub fn hear(&mut self, tick: u64, report: QueueReport) {
        let Self::Looking(search) = self else { return };
        match report {
            QueueReport::Waiting { rating, others } => {
                (search.heard, search.line) = (tick, Line::Up { rating, others });
            }
            QueueReport::Matched { code, rival, rating } => {
                *self = Self::Called(Offer { code, rival, rating, since: tick });
            }
            QueueReport::Playing { code } => *self = Self::Going { code, is_ready: false },
        }
    }

    pub fn lose_line(&mut self) {
        if let Self::Looking(search) = self {
            search.line = Line::Down;
        }
    }

    /// The server has closed the socket for good. An offer outlasts that.
    pub fn end(&mut self, reason: Reason) {
        if let Self::Looking(_) = self {
            *self = match reason {
                Reason::Unnamed => Self::Unnamed,
                Reason::Outdated => Self::Outdated,
                Reason::OtherTab => Self::Out("quick.other_tab"),
                Reason::Stopped | Reason::Lost => Self::Out("quick.stopped"),
                _ => Self::Out(reason::key(reason)),
            };
        }
    }

    pub fn advance(&mut self, tick: u64) {
        if matches!(self, Self::Called(offer) if offer.seconds_left(tick) == 0) {
            *self = Self::Out("quick.missed");
        }
    }

    pub fn accept(&mut self, tick: u64) {
        self.advance(tick);
        if let Self::Called(Offer { code, .. }) = *self {
            *self = Self::Going { code, is_ready: true };
        }
    }

    pub fn skip_name(&mut self) {
        if *self == Self::Unnamed {
            *self = Self::IDLE;
        }
    }

    pub fn decline(&mut self) {
        if let Self::Called(Offer { code, .. }) = *self {
            *self = Self::Declined(code);
        }
    }

    /// The player leaves the page, which the browser may keep for Back.
    pub fn step_out(&mut self) {
        if let Self::Looking(_) | Self::Called(_) | Self::Going { .. } = self {
            *self = Self::IDLE;
        }
    }

    /// When to give the line up, unless the server speaks before then.
    pub fn stalls_at(&self) -> Option<u64> {
        if let Self::Looking(Search { heard, line: Line::Up { .. }, .. }) = self { Some(heard + SILENCE) } else { None }
    }

    /// For the style sheet.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Unnamed | Self::Out(_) | Self::Declined(_) | Self::Outdated => "out",
            Self::Looking(_) => "looking",
            Self::Called(_) | Self::Going { .. } => "found",
        }
    }

    /// The key of the text that says where the player stands.
    pub fn headline(&self) -> &'static str {
        match self {
            Self::Out(why) => why,
            Self::Unnamed | Self::Declined(_) => "quick.out",
            Self::Outdated => reason::key(Reason::Outdated),
            Self::Looking(Search { line: Line::Down, .. }) => "closed.reconnecting",
            Self::Looking(_) => "quick.looking",
            Self::Called(_) => "quick.found",
            Self::Going { .. } => "quick.going",
        }
    }

    /// The key of the text on the one button, if there is anything to press.
    pub fn action(&self) -> Option<&'static str> {
        match self {
            Self::Out(_) | Self::Declined(_) => Some("quick.join"),
            Self::Outdated => Some("quick.reload"),
            Self::Looking(_) => Some("quick.cancel"),
            Self::Unnamed | Self::Called(_) | Self::Going { .. } => None,
        }
    }

    /// When the time on the page next changes by a second.
    pub fn wake_at(&self, tick: u64) -> Option<u64> {
        let (Self::Looking(Search { since, .. }) | Self::Called(Offer { since, .. })) = self else { return None };
        Some(tick + 1000 - tick.saturating_sub(*since) % 1000)
    }
}

/// A key that does nothing in the player's game, so that no move of theirs accepts a match.
pub fn accept_key(bound: &[(String, Control)]) -> Option<&'static str> {
    ACCEPT_KEYS.into_iter().find(|key| bound.iter().all(|(code, _)| code != key))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{input::control::Device, settings::Settings};

    const RATING: Rating = Rating { value: 1500, is_provisional: true };

    fn code() -> Code {
        Code::parse("K7M2QX").unwrap()
    }

    fn called_at(tick: u64) -> Queue {
        let mut queue = Queue::joined(0);
        queue.hear(tick, QueueReport::Matched { code: code(), rival: "Mei".to_owned(), rating: RATING });
        queue
    }

    #[test]
    fn an_offer_outlasts_its_socket_but_not_its_time() {
        let accepted_at = |tick| {
            let mut queue = called_at(7000);
            queue.lose_line();
            queue.end(Reason::Left);
            queue.accept(tick);
            queue
        };
        assert_eq!(accepted_at(31_999), Queue::Going { code: code(), is_ready: true });
        assert_eq!(accepted_at(32_000), Queue::Out("quick.missed"));
    }

    #[test]
    fn a_match_under_way_is_gone_back_to_without_a_press() {
        let mut queue = Queue::joined(0);
        queue.hear(5, QueueReport::Playing { code: code() });
        assert_eq!((queue.wake_at(5), queue), (None, Queue::Going { code: code(), is_ready: false }));
    }

    #[test]
    fn a_silent_line_is_given_up_once_and_the_wait_counts_on() {
        let mut queue = Queue::joined(300);
        queue.hear(1000, QueueReport::Waiting { rating: RATING, others: 0 });
        assert_eq!(queue.stalls_at(), Some(9000));
        queue.lose_line();
        assert_eq!((queue.stalls_at(), queue.wake_at(60_000)), (None, Some(60_300)));
    }

    #[test]
    fn the_key_that_accepts_is_none_of_the_players_own() {
        let mut bound = Settings::default().controls(Device::Keyboard);
        assert_eq!(accept_key(&bound), Some("KeyY"));
        bound.push(("KeyY".to_owned(), Control::Pause));
        assert_eq!(accept_key(&bound), Some("KeyO"));
    }
}
