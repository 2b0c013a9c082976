//! A solo game on a page: its components, and the session that wires them to a controller.

mod address;
mod figures;
mod game;
mod hud;
mod result;
mod screens;
mod session;
mod tools;

pub use self::{
    figures::{FigureList, Figures},
    game::Game,
};
