//! Live play as a page sees it. The protocol and the client are `brickfall-live`'s.

pub mod backoff;
pub mod emote;
pub mod invitation;
pub mod lobby;
pub mod name;
pub mod queue;
pub mod reason;
