//! From what a device reports to what the player means.

pub mod control;
pub mod gesture;
pub mod keys;
pub mod pad;
pub mod thumbs;
