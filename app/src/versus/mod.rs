//! A match on a page. `seat`, `scoreboard` and `feedback` show any match, whoever plays its seats; the
//! rest wires them to the controller of a match against bots.

mod arena;
mod brains;
pub mod feedback;
mod hud;
mod result;
pub mod scoreboard;
pub mod seat;
mod session;
mod start;

pub use self::arena::Arena;
