//! A solo game on a page: its components, and the session that wires them to a controller.
//! A match borrows those that any game has.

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
mod surface;
mod tools;
mod touch;
pub mod visit;

pub use self::{
    figures::{FigureList, FigureRow, Figures},
    game::Game,
    hud::Hud,
    lessons::Lessons,
    screens::{KeyedButton, PauseScreen},
    share::Share,
    surface::Surface,
    tools::Toolbar,
    touch::TouchPads,
};
