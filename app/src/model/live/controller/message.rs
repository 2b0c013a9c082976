//! What the controller of a room's page hears from it, and what it asks of it.

use brickfall_engine::{Event, versus::Target};
use brickfall_live::protocol::{Emote, Frame, MemberId, Reason, Request};

use crate::model::input::control::Control;

#[derive(Clone, Debug)]
pub enum News {
    /// The socket has opened, for the first time or anew.
    Open,
    Frame(Frame),
    /// The socket is lost, and tries again by itself.
    Down,
    /// The socket stays closed.
    Ended(Reason),
    /// The player wants a new socket: for their new name, or to take their seat back from another tab.
    Reconnect,
    Request(Request),
    /// The player wants this seat in the large place.
    Follow(usize),
    /// The player wants the last match's file.
    File(Purpose),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Save,
    Watch,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Send(Frame),
    /// Close the socket, and open another.
    Reconnect,
    /// Any wall may have changed, or its place.
    Redraw,
    /// What stands around the walls may have changed.
    Tick,
    /// This seat's wall has changed. None comes for the player's own.
    Moved(usize),
    /// Something that happened to a seat, to be seen and heard.
    Show(usize, Event),
    /// A round that the page has shown has ended, with this seat as its winner.
    RoundOver(Option<usize>),
    /// The player has changed whom they attack.
    Aimed(Target),
    /// Tell the player something, by the key of its text.
    Say(&'static str),
    /// Call the player, if they are looking elsewhere, by the key of a text.
    Call(&'static str),
    Emote(MemberId, Emote),
    File(Purpose, Vec<u8>),
    /// A control that concerns the page and not the match.
    Page(Control),
}
