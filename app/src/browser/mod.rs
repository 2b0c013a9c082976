//! The browser's side of things: listeners, timers, storage, requests and sound. Decisions are
//! the model's; these modules only carry events in and commands out.
//!
//! Every listener, timer and worker here belongs to the reactive owner that made it, and ends with it.

pub mod attention;
pub mod audio;
pub mod bus;
#[cfg(feature = "live")]
pub mod call;
pub mod clock;
pub mod coach;
pub mod dom;
pub mod driver;
pub mod files;
pub mod focus;
pub mod gamepad;
pub mod gestures;
pub mod http;
pub mod keyboard;
pub mod layout;
pub mod listener;
mod music;
pub mod notice;
pub mod preferences;
pub mod reactive;
#[cfg(feature = "live")]
pub mod socket;
#[cfg(feature = "learn")]
pub mod solver;
pub mod storage;
pub mod thumbs;
pub mod worker;
