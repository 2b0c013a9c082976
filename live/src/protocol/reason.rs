//! Why the server closes a socket.

use serde::{Deserialize, Serialize};

/// Its number is the close frame's code, and its message is that frame's reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Reason {
    #[error("you have left")]
    Left = 4000,
    #[error("this page speaks another version of the protocol; reload it")]
    Outdated,
    #[error("no room has this code")]
    NoRoom,
    #[error("the room is full")]
    Full,
    #[error("the room's owner has removed you")]
    Removed,
    #[error("this player is banned")]
    Banned,
    #[error("this player has connected from another tab or device")]
    OtherTab,
    #[error("a quick match needs a player with a name")]
    Unnamed,
    #[error("the quick match is off: a player was not ready in time")]
    Unconfirmed,
    #[error("the room was closed")]
    Closed,
    #[error("the server has stopped; a match that was under way is not rated")]
    Stopped,
    #[error("the room's server is gone; a match that was under way is not rated")]
    Lost,
    #[error("too many sockets, or guesses at codes, from this address")]
    TooMany,
    #[error("this player has a match under way in another room")]
    Playing,

    #[error("the server cannot take this socket at the moment")]
    Unavailable = 4100,
    #[error("nothing came from this socket for 30 s")]
    Silent,
    #[error("this socket does not read as fast as the room writes")]
    Slow,

    #[error("the message is not one of the protocol's")]
    Malformed = 4200,
    #[error("the message is larger than the limit of 2 KiB")]
    TooLarge,
    #[error("the messages come faster than the limit")]
    TooFast,
    #[error("this socket has no seat in the round")]
    NoSeat,
    #[error("a live game has no pause, undo, unranked mark or claim of victory")]
    Forbidden,
    #[error("the batch is more than 250 ms ahead of the room's clock")]
    Early,
    #[error("the batch's times run backward")]
    Backward,
    #[error("the batch has an arrival that is not the next attack on this seat")]
    NotSent,
}

impl Reason {
    pub const ALL: [Self; 25] = {
        use Reason::*;
        [
            Left,
            Outdated,
            NoRoom,
            Full,
            Removed,
            Banned,
            OtherTab,
            Unnamed,
            Unconfirmed,
            Closed,
            Stopped,
            Lost,
            TooMany,
            Playing,
            Unavailable,
            Silent,
            Slow,
            Malformed,
            TooLarge,
            TooFast,
            NoSeat,
            Forbidden,
            Early,
            Backward,
            NotSent,
        ]
    };

    pub fn code(self) -> u16 {
        self as u16
    }

    pub fn of_code(code: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|reason| reason.code() == code)
    }

    /// Whether a page should stay away. Otherwise it connects again by itself, as after a loss of the network.
    pub fn is_final(self) -> bool {
        self.code() < Self::Unavailable.code()
    }
}
