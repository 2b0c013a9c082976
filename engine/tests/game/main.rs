//! The rules as a player meets them, through the engine's public API.
//!
//! Most tests are pictures: `#` is the stack, `.` is empty, and a capital letter is the falling
//! brick. `docs/rules.md` has the same rules in words.

mod bot;
mod bricks;
mod classic;
mod clearing;
mod dig;
mod handling;
mod locking;
mod modern;
mod modes;
mod play;
mod projection;
mod properties;
mod replays;
mod spins;
mod stored;
mod zen;
