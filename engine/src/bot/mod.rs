//! Opponents for [versus](crate::versus), at eight levels.
//!
//! A bot has two halves, which may live in different threads. Its [`Pilot`] sits at the game: it
//! puts what a player would see into a [`Question`], and presses keys at its level's pace. Its
//! [`Brain`] turns the question into an [`Answer`], which takes time and no clock.
//!
//! ```
//! use brickfall_engine::bot::{Brain, Level, Pilot};
//! use brickfall_engine::versus::Round;
//! use brickfall_engine::Handling;
//!
//! let level = Level::new(4).expect("there are eight");
//! let (mut pilot, mut brain) = (Pilot::new(level, 1), Brain::new());
//! let mut round = Round::new(7, &[Handling::STANDARD, level.handling()]);
//! while round.seats()[1].stats().bricks < 10 {
//!     if let Some(question) = pilot.question(round.seats()[1].game()) {
//!         pilot.hear(brain.answer(&question));
//!     }
//!     let due = pilot.next_due().into_iter().chain(round.next_due()).min().expect("the round goes on");
//!     round.advance(due);
//!     let keys = pilot.press(round.seats()[1].game());
//!     round.apply(due, keys.into_iter().map(|input| (1, input)));
//! }
//! ```
//!
//! A [`Search`] is the brain's inside, for a program that brings its own [`Position`]s and clock.
//!
//! Like the coach's opinions, the bot's moves may change in any release.

mod board;
mod brain;
mod level;
mod message;
mod network;
mod patterns;
mod pilot;
mod position;
mod search;
mod seen;
mod state;
#[doc(hidden)]
pub mod training;

pub use self::board::Board;
pub(crate) use self::board::{COLUMNS, TOP};
pub use self::brain::Brain;
pub use self::level::Level;
pub use self::message::{Answer, Question};
pub use self::pilot::Pilot;
pub use self::position::{Move, Position};
pub use self::search::{Found, Search};
