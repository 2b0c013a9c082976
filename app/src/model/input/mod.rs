//! From what a device reports to what the player means.

pub mod control;
pub mod gesture;
pub mod held;
pub mod keys;
pub mod lessons;
pub mod pad;
pub mod thumbs;
