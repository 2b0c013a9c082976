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
mod result;
mod screen;

pub use self::screen::GameView;
#[cfg(feature = "ssr")]
pub use self::{
    controls::{Controls, press_button},
    keys::Keys,
    options::ModeOptions,
};
