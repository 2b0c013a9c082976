//! The app's logic in plain Rust. Nothing here names `leptos` or `web_sys`, so `cargo test`
//! drives all of it with made-up events and times.

pub mod advice;
pub mod announce;
pub mod api;
pub mod control;
pub mod controller;
pub mod env;
pub mod figures;
pub mod format;
pub mod games;
pub mod input;
pub mod link;
pub mod naming;
pub mod opening;
pub mod outcome;
pub mod race;
pub mod route;
pub mod settings;
pub mod setup;
pub mod sound;
pub mod sync;
pub mod text;
pub mod thinking;
pub mod tickets;
pub mod trend;
pub mod watch;
