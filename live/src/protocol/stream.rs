//! A round on the wire. A seat's stream is the records of its replay, in the replay's own bytes.

use brickfall_engine::{
    Handling, Millis,
    replay::{Header, Recorder},
};
use serde::{Deserialize, Serialize};

use super::{Game, MemberId, Name, Time};

/// What is known of a round before its first record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    /// Counts the room's rounds.
    pub round: u32,
    pub game: Game,
    /// Below 2⁵³, so that any reader of JSON has it exactly.
    pub seed: u64,
    /// When the countdown begins, on the room's clock.
    pub zero: Time,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub member: MemberId,
    pub name: Name,
}

impl Lineup {
    /// Any seat at time zero. A player's own handling is a record like any other.
    pub fn recorder(&self) -> Recorder {
        Recorder::new(Header::new(self.game.mode(), Handling::STANDARD, self.seed))
            .expect("a mode's own rules are valid")
    }

    /// The round's clock at the time `now` of the room's.
    pub fn time_at(&self, now: Time) -> Millis {
        now.saturating_sub(self.zero).try_into().unwrap_or(Millis::MAX)
    }

    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.member == member)
    }
}

/// A page's new records. It names no seat: the socket has one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub round: u32,
    /// The seat's epoch as the page last heard it.
    pub epoch: u32,
    /// The length of the stream before these records, which shows if a relay has lost a batch.
    pub offset: u32,
    /// No later record will be earlier than this.
    pub until: Millis,
    pub records: Vec<u8>,
}

/// What a room sends in binary.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bulk {
    Tick(Tick),
    /// The last match, as a `.brickfall` file.
    File(Vec<u8>),
}

/// What is new in a round since the last tick. The first after a [`Lineup`] has all of it so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tick {
    pub updates: Vec<Update>,
    /// The round is over, and this was its end. What a seat did after that does not count.
    pub end: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub seat: u8,
    /// It rises when the room plays the seat on. Its page then drops what the room has not got, and its notices.
    pub epoch: u32,
    /// How far the room has played the seat.
    pub until: Millis,
    pub records: Vec<u8>,
    pub notices: Vec<Notice>,
}

/// An attack on its way, which the target's page is to write into its own stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    /// The seat that sent it, and with which of its bricks.
    pub from: u8,
    pub brick: u32,
    pub rows: u8,
    /// The earliest time for its arrival.
    pub at: Millis,
    /// The target's bricks that the room had seen. What later ones send, until the arrival, cancels its rows.
    pub seen: u32,
}
