//! The `brickfall` program: server, leaderboard and static-site generator.
//!
//! The library is internal. The command line and the HTTP API are what stay stable.

mod commands;

pub use commands::Cli;
