//! Live play as a page sees it. The protocol and the client are `brickfall-live`'s.

pub mod backoff;
pub mod controller;
pub mod emote;
pub mod invitation;
pub mod lobby;
pub mod name;
pub mod queue;
pub mod reason;
pub mod screen;
pub mod tile;
