//! The app's logic in plain Rust. Nothing here names `leptos` or `web_sys`, so `cargo test`
//! drives all of it with made-up events and times.

pub mod api;
pub mod coach;
pub mod console;
#[cfg(feature = "learn")]
pub mod editor;
pub mod env;
#[cfg(feature = "event")]
pub mod event;
pub mod failure;
pub mod input;
pub mod learn;
#[cfg(feature = "live")]
pub mod live;
pub mod play;
#[cfg(feature = "event")]
pub mod projector;
pub mod puzzle_link;
#[cfg(any(feature = "live", feature = "event"))]
pub mod qr;
pub mod replay;
pub mod replay_link;
pub mod route;
pub mod scores;
pub mod settings;
pub mod store;
pub mod text;
pub mod variant;
