//! What a room hears, and what it asks of its server.

use brickfall_engine::bot::{Answer, Question};
use serde::{Deserialize, Serialize};

use crate::protocol::{Code, Frame, Listing, Rating, Reason};

/// Tells one connection from every other, on any server.
pub type Socket = u64;

/// Who is behind a socket. Two with the same device, or the same player, are one person.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// Stands for a browser, and is never shown.
    pub device: u64,
    pub player: Option<String>,
    pub name: Option<String>,
    pub rating: Option<Rating>,
}

impl Person {
    pub fn is(&self, other: &Self) -> bool {
        self.device == other.device || self.player.is_some() && self.player == other.player
    }
}

#[derive(Debug)]
pub enum Event {
    /// The time that the room asked for has come.
    Wake,
    Join(Socket, Person),
    Frame(Socket, Frame),
    /// The socket has closed. Its person keeps their place for a while.
    Gone(Socket),
    /// For an [`Effect::Think`]; none if nobody was free to think.
    Answer(Thought, Option<Answer>),
    /// For an [`Effect::Save`]; none if that failed.
    Saved(Option<Saved>),
    /// The server is shutting down. The room ends once its round is over, and its match is saved.
    Stopping,
    /// The room ends now.
    Close(Reason),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// The same bytes to each.
    Send(Vec<Socket>, Frame),
    /// After what was sent before. The room has forgotten the socket, and needs no [`Event::Gone`].
    Close(Socket, Reason),
    Think(Thought, Box<Question>),
    /// Store a rated match or a bout, and answer with [`Event::Saved`].
    Save(Box<Finished>),
    /// What the list of public rooms is to show of this one.
    List(Option<Listing>),
    /// The last effect. Every socket has been closed.
    End,
}

/// Which bot asked, in which round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    pub(crate) round: u32,
    pub(crate) seat: usize,
}

/// A rated match or a bout that has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    /// The players' ids, by seat.
    pub players: [String; 2],
    /// None for a draw. Whoever left has lost, whatever the file says.
    pub winner: Option<usize>,
    pub wins: [u8; 2],
    pub was_left: bool,
    /// The match file, with no names in it.
    pub file: Vec<u8>,
    /// A bout is not rated.
    pub bout: Option<BoutId>,
}

/// An event knows a bout by its room, so a room that the event has replaced decides nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct BoutId {
    pub event: String,
    pub room: Code,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    /// The id of its replay.
    pub replay: String,
    /// Each seat's rating before and after; none beyond the pair's matches of the day, or if one was deleted or banned.
    pub ratings: Option<[(Rating, Rating); 2]>,
    pub may_rate_again: bool,
}
