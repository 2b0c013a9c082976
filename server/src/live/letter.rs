//! What passes between a socket and its room, and between servers.

use brickfall_app::model::projector::walls::Still;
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
    /// To all: how a running attempt of an event stands.
    Sighting(Sighting),
    /// To the server that holds it, from a host. A server that predates this letter passes it over.
    CloseRoom(Code),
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

/// What one server has seen of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub event: String,
    pub player: String,
    /// The higher, the further ahead.
    pub lead: i64,
    pub clock: u32,
    pub stills: Vec<Still>,
    /// For how many milliseconds it is worth showing, unless another follows.
    pub lasts: u32,
}

#[cfg(test)]
mod tests {
    use brickfall_live::protocol::{Game, Name, Rating};

    use super::*;

    /// Servers of two releases run side by side in an update. If this fails, raise [`FORMAT`] and store a new sample.
    #[test]
    fn letters_are_written_as_in_the_stored_sample() {
        let (code, rating) =
            (Code::from_random([1, 2, 3, 4, 5, 6]), Some(Rating { value: 1500, is_provisional: true }));
        let ann = Person { device: 7, player: Some("id".into()), name: Some("Ann".into()), rating };
        let (owner, game) = (Name::Guest(9), Game::Dig);
        let listings = vec![Listing { code, owner, game, first_to: 2, players: 3, watchers: 4, is_playing: true }];
        let mut letters = vec![
            Letter::Call(Place::Queue, socket_on(1, 2), Call::Join(ann.clone())),
            Letter::Call(Place::Room(code), 3, Call::Frame(Frame::Text("{}".into()))),
            Letter::Call(Place::Queue, 3, Call::Gone),
            Letter::Send(vec![3, 4], Frame::Binary(vec![5])),
            Letter::Pair(Pair { sockets: [3, 4], players: [ann.clone(), ann.clone()], is_rated: true }),
            Letter::Arrived(ann, Turn { at: 8, socket: 3 }),
            Letter::Status(Status {
                link: 1,
                started: 2,
                is_stopping: false,
                listings,
                playing: vec![("id".into(), code)],
            }),
        ];
        letters.extend([Reason::Left, Reason::Stopped, Reason::Slow, Reason::NotSent].map(|why| Letter::Close(3, why)));
        let written = data_encoding::HEXLOWER.encode(&postcard::to_allocvec(&letters).unwrap());
        let sample = include_str!("../../tests/samples/letters-1.hex").split_whitespace().collect::<String>();
        assert_eq!((FORMAT, written), (1, sample));
    }
}
