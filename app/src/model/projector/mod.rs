//! What an event shows on a room's big screen.

pub mod feed;
pub mod podium;
pub mod rows;
pub mod stage;
pub mod walls;

/// How many places it asks for. A result further down than this is not named.
pub const PLACES: u32 = 100;
