//! Lessons, puzzles and the editor. [`Stage`] plays one exercise for all of them.

pub(crate) mod address;
mod course;
mod hud;
mod keys;
mod lesson;
mod panels;
mod puzzle_panels;
mod puzzles;
mod session;
mod stage;

pub use self::{course::Course, keys::StageKeys, puzzles::Puzzles, stage::Stage};
