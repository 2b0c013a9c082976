//! The app's logic in plain Rust. Nothing here names `leptos` or `web_sys`, so `cargo test`
//! drives all of it with made-up events and times.

pub mod api;
pub mod control;
pub mod env;
pub mod route;
pub mod settings;
pub mod text;
