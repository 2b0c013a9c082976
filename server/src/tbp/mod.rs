//! The Tetris Bot Protocol, from both ends: our bot behind it, and a front end that plays two bots.

mod bot;
mod duel;
mod message;
mod player;
mod process;

pub use self::{
    bot::serve,
    duel::{Duel, Outcome},
    player::Player,
};
