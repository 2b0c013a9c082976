//! Live play without I/O or a clock: what a page and a room say to each other, and both ends of it.
//!
//! ```text
//! keys ─► Client ─► Batch ─► Room ─► Referee ─► Tick ─► every Client
//! ```
//!
//! A [`room::Room`] takes an event and its time, and returns effects. A [`client::Client`] takes frames and inputs
//! with theirs, and has frames to send. Sockets are the server's and the page's business.
//!
//! This crate is internal. The protocol is what stays stable, and `docs/protocol.md` describes it.

pub mod client;
pub mod protocol;
mod referee;
pub mod room;
mod seat;
