//! A solo game on a page: its components, and the session that wires them to a controller.

mod address;
mod figures;
mod game;
mod hud;
mod lessons;
mod result;
mod resume;
mod screens;
mod session;
mod share;
mod tools;
mod touch;

pub use self::{
    figures::{FigureList, Figures},
    game::Game,
};
