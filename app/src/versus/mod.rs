//! A match on a page. `seat`, `scoreboard`, `feedback` and `result` show any match, whoever plays its seats; the
//! rest wires them to the controller of a match against bots.

mod arena;
mod brains;
mod feedback;
mod hud;
mod result;
mod scoreboard;
mod seat;
mod session;
mod start;

pub use self::arena::Arena;
