//! Scores and players, where the browser has a part in showing them.

#[cfg(feature = "extras")]
pub mod account;
#[cfg(feature = "ssr")]
pub mod account_forms;
pub mod table;

/// Sent when the server has saved a game.
pub const SAVED: &str = "brickfall:saved";
/// Sent with the player's new name.
pub const NAMED: &str = "brickfall:player";
