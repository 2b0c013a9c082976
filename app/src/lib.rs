//! Brickfall's pages and browser code, built once for the server and once for each wasm entry.
//!
//! This crate is internal: its items may change in any release. Programs should depend on
//! `brickfall-engine` or on the HTTP API instead.

// A view's type is as deep as its markup.
#![recursion_limit = "256"]

pub mod board;
pub mod browser;
#[cfg(feature = "learn")]
pub mod editor;
pub mod env;
#[cfg(feature = "event")]
pub mod event;
pub mod islands;
#[cfg(feature = "learn")]
pub mod learn;
#[cfg(feature = "live")]
pub mod live;
pub mod model;
#[cfg(feature = "ssr")]
pub mod pages;
pub mod play;
pub mod scores;
#[cfg(feature = "extras")]
pub mod settings;
#[cfg(feature = "hydrate")]
mod start;
#[cfg(feature = "versus")]
pub mod versus;
#[cfg(feature = "extras")]
pub mod viewer;
pub mod widgets;
