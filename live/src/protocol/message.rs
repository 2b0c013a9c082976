//! The messages, and their frames.

use serde::{Deserialize, Serialize};

use super::{Aim, Batch, Bulk, Code, Handicap, LARGEST_FRAME, Lineup, MemberId, Rating, Reason, RoomView, Setup, Time};

/// One WebSocket message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Frame {
    Text(String),
    Binary(Vec<u8>),
}

impl Frame {
    fn text(message: &impl Serialize) -> Self {
        Self::Text(serde_json::to_string(message).expect("a message is plain data"))
    }

    fn binary(message: &impl Serialize) -> Self {
        Self::Binary(postcard::to_allocvec(message).expect("a message is plain data"))
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Binary(bytes) => bytes,
        }
    }
}

/// What a page asks of its room. What its sender may not ask at the moment is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// `sent` is on the page's clock, and `delay` is its last round trip, for all to see.
    Ping {
        sent: Time,
        delay: Option<u16>,
    },
    Ready(bool),
    /// To only watch, or to play again. It holds from the next round on.
    Watch(bool),
    Aim(Aim),
    Emote(Emote),
    /// The last match as a file. A socket gets each match once.
    File,
    Leave,
    // The rest are the owner's.
    Start,
    /// Ends the match under way, with no winner.
    Stop,
    /// Between matches. Only `is_public` may change during one.
    Setup(Setup),
    Handicap(MemberId, Handicap),
    /// With its level.
    AddBot(u8),
    /// A bot, or a person, who cannot come back.
    Remove(MemberId),
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Emote {
    Hello,
    GoodLuck,
    Nice,
    Oops,
    GoodGame,
    OneMore,
}

impl Emote {
    pub const ALL: [Self; 6] = [Self::Hello, Self::GoodLuck, Self::Nice, Self::Oops, Self::GoodGame, Self::OneMore];
}

/// What a room tells its pages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Report {
    /// The first on a socket. `now` is on the room's clock.
    Welcome {
        you: MemberId,
        now: Time,
    },
    Room(RoomView),
    /// A round begins, or a socket has joined during or after one.
    Round(Lineup),
    Pong {
        sent: Time,
        now: Time,
    },
    /// Each player's round trip in milliseconds. It also shows that the room is still there.
    Delays(Vec<(MemberId, u16)>),
    Emote(MemberId, Emote),
}

/// What the queue for quick matches tells a page. The page sends nothing, and leaves by closing its socket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QueueReport {
    /// At once, and then at every heartbeat.
    Waiting { rating: Rating, others: usize },
    /// A rival is found, and both have [`CONFIRM`](super::CONFIRM) to be ready in this room.
    Matched { code: Code, rival: String, rating: Rating },
    /// The player has a rated match under way, in this room.
    Playing { code: Code },
}

impl QueueReport {
    pub fn encode(&self) -> Frame {
        Frame::text(self)
    }

    pub fn decode(frame: &Frame) -> Option<Self> {
        serde_json::from_slice(frame.bytes()).ok()
    }
}

/// From a page to its room.
#[derive(Clone, Debug, PartialEq)]
pub enum Inbound {
    Request(Request),
    Batch(Batch),
}

impl Inbound {
    pub fn encode(&self) -> Frame {
        match self {
            Self::Request(request) => Frame::text(request),
            Self::Batch(batch) => Frame::binary(batch),
        }
    }

    pub fn decode(frame: &Frame) -> Result<Self, Reason> {
        match frame {
            _ if frame.bytes().len() > LARGEST_FRAME => Err(Reason::TooLarge),
            Frame::Text(text) => serde_json::from_str(text).map(Self::Request).or(Err(Reason::Malformed)),
            Frame::Binary(bytes) => postcard::from_bytes(bytes).map(Self::Batch).or(Err(Reason::Malformed)),
        }
    }
}

/// From a room to a page.
#[derive(Clone, Debug, PartialEq)]
pub enum Outbound {
    Report(Report),
    Bulk(Bulk),
}

impl Outbound {
    pub fn encode(&self) -> Frame {
        match self {
            Self::Report(report) => Frame::text(report),
            Self::Bulk(bulk) => Frame::binary(bulk),
        }
    }

    /// None for a kind of message that a later release has added, which a page passes over.
    pub fn decode(frame: &Frame) -> Option<Self> {
        match frame {
            Frame::Text(text) => serde_json::from_str(text).map(Self::Report).ok(),
            Frame::Binary(bytes) => postcard::from_bytes(bytes).map(Self::Bulk).ok(),
        }
    }
}
