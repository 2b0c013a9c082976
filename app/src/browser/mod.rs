//! The browser's side of things: listeners, timers, storage, requests and sound. Decisions are
//! the model's; these modules only carry events in and commands out.

pub mod attention;
pub mod audio;
pub mod clock;
pub mod dom;
pub mod driver;
pub mod files;
pub mod focus;
pub mod gamepad;
pub mod history;
pub mod http;
pub mod json;
pub mod keyboard;
pub mod labels;
pub mod notice;
pub mod pointer;
pub mod preferences;
pub mod storage;
pub mod thinker;
