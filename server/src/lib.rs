//! The `brickfall` program: server, leaderboard and static-site generator.
//!
//! The library is internal. The command line and the HTTP API are what stay stable.

mod api;
mod assets;
mod clock;
mod commands;
mod export;
mod housekeeping;
mod http;
mod players;
mod random;
mod ranked;
mod site;
mod state;
mod store;

pub use commands::Cli;

/// What the tests and the benchmarks reach for, to make up times, games and tickets.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        clock::{DAY, HOUR, MINUTE, Millis, date_at, now},
        players::{DeviceKey, DeviceSecret, RecoveryCode},
        random::{BASE32, id},
        ranked::{Board, Stub, Tickets},
        site::Source,
        store::{Access, Error, Game, NewGame, Recorded, Slice, Store},
    };
}
