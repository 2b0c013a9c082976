//! The `brickfall` program: server, leaderboard and static-site generator.
//!
//! The library is internal. The command line and the HTTP API are what stay stable.

mod api;
pub mod assets;
pub mod clock;
mod commands;
mod export;
mod housekeeping;
mod http;
pub mod players;
pub mod random;
pub mod ranked;
pub mod site;
mod state;
pub mod store;

pub use commands::Cli;
