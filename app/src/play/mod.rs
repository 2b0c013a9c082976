//! A game on a page: what is shown, and the wiring between it and the controller.

#[cfg(feature = "ssr")]
mod controls;
mod delivery;
mod figures;
#[cfg(feature = "ssr")]
mod keys;
mod line;
#[cfg(feature = "ssr")]
mod options;
mod page;
mod practice;
mod progress;
mod query;
mod result;
mod screen;

#[cfg(feature = "ssr")]
pub use self::{
    controls::{Controls, press_button},
    keys::Keys,
    options::ModeOptions,
};
pub use self::{
    figures::Figures,
    practice::{ASK_FOR_GAME, GAME, RIVAL, TICK},
    screen::GameView,
};
