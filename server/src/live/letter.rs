//! What passes between a socket and its room, and between servers.

use brickfall_live::{
    protocol::{Code, Frame, Listing, Reason},
    room::{Person, Socket},
};
use serde::{Deserialize, Serialize};

use crate::clock::Millis;

/// It is part of every name in Redis, so servers that would misread each other's letters never meet.
pub const FORMAT: u32 = 1;

/// Random, and new at each start.
pub type ServerId = u32;

pub fn socket_on(server: ServerId, number: u32) -> Socket {
    Socket::from(server) << 32 | Socket::from(number)
}

pub fn server_of(socket: Socket) -> ServerId {
    (socket >> 32) as ServerId
}

/// What a socket is connected to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Room(Code),
    Queue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Call {
    Join(Person),
    Frame(Frame),
    Gone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Letter {
    /// To the server that holds the place.
    Call(Place, Socket, Call),
    /// To the server of these sockets.
    Send(Vec<Socket>, Frame),
    Close(Socket, Reason),
    /// From the queue to the server of the first of a pair, which is to hold their room.
    Pair(Pair),
    /// To all: this person has a new socket, so any older one must go.
    Arrived(Person, Turn),
    /// To all, at each beat and after a change.
    Status(Status),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    pub sockets: [Socket; 2],
    pub players: [Person; 2],
    pub is_rated: bool,
}

/// Puts a person's sockets in one order that all servers agree on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn {
    /// The time, but later than any other that its server had heard of, so a wrong clock does no harm.
    pub at: Millis,
    pub socket: Socket,
}

/// What a server tells the others of itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// Counts its connections to Redis. Letters are lost between two.
    pub link: u32,
    pub started: Millis,
    pub is_stopping: bool,
    pub listings: Vec<Listing>,
    /// Each player who has a rated match under way, and its room.
    pub playing: Vec<(String, Code)>,
}
