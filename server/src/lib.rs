//! The `brickfall` program: server, leaderboard and static-site generator.
//!
//! The library is internal. The command line and the HTTP API are what stay stable.

pub mod assets;
mod commands;
pub mod site;

pub use commands::Cli;
