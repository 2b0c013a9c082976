//! What passes over a socket. Text frames are JSON, and binary ones, which carry the games, are postcard.

mod code;
mod message;
mod reason;
mod stream;
mod view;

pub use self::{
    code::Code,
    message::{Emote, Frame, Inbound, Outbound, QueueReport, Report, Request},
    reason::Reason,
    stream::{Batch, Bulk, Lineup, Notice, Seat, Tick, Update},
    view::{Aim, Game, Handicap, Listing, Member, MemberId, Name, Outcome, Phase, Rating, RoomView, Setup, Standing},
};

/// A page names it as `?protocol=` when it connects.
pub const VERSION: u32 = 1;

pub const MOST_PLAYERS: usize = 50;
pub const MOST_WATCHERS: usize = 200;
pub const MOST_BOTS: usize = 3;
/// The largest frame that a page may send.
pub const LARGEST_FRAME: usize = 2048;

/// Milliseconds on a steady clock: a room's, or a page's.
pub type Time = u64;

/// The time between two [`Tick`]s, and the least between two [`Batch`]es that send no attack.
pub const TICK: Time = 50;
/// A page sends a batch at least this often, if only an empty one.
pub const BATCH_EVERY: Time = 250;
/// A batch may be this far ahead of the room's clock.
pub const MOST_EARLY: Time = 250;
/// A seat may be this far behind, or leave an attack unanswered this long. Then the room plays it on.
pub const MOST_BEHIND: Time = 2000;
/// The time between a page's pings, and between a room's [`Report::Delays`].
pub const HEARTBEAT: Time = 2000;
/// Whoever is silent for this long has left.
pub const FORFEIT: Time = 30_000;
/// A race goes on for this long after its first finish, on the round's clock.
pub const LAST_MINUTE: brickfall_engine::Millis = 60_000;
/// The time in which both players of a quick match must be ready.
pub const CONFIRM: Time = 30_000;
