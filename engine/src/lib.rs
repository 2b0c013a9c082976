//! The rules of Brickfall: three rule sets, nine modes and the replay format.
//!
//! The engine has no I/O, no clock and no floats. A [`Game`] is a function of its [`Rules`], a
//! seed and timed [`Input`]s, so a browser and a server that are given the same replay agree on
//! every cell. Time is whole milliseconds, `x` counts from the left wall and `y` up from the floor.
//!
//! ```
//! use brickfall_engine::replay::{self, Header, Recorder};
//! use brickfall_engine::{Action, Handling, Input, Mode};
//!
//! let mut recorder = Recorder::new(Header::new(Mode::Classic, Handling::STANDARD, 7))?;
//! recorder.apply(250, Input::Press(Action::HardDrop));
//! recorder.apply(300, Input::GiveUp);
//!
//! let verified = replay::verify(&recorder.to_bytes())?;
//! assert_eq!(verified.summary.score, 36); // Eighteen rows of hard drop.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod bag;
mod bitboard;
mod brick;
pub mod coach;
mod date;
mod event;
pub mod finesse;
mod frame;
pub mod fumen;
mod game;
mod garbage;
mod handling;
mod input;
mod key;
mod mask;
mod mode;
mod random;
pub mod replay;
mod routes;
mod rules;
mod wall;

pub use bitboard::Bitboard;
pub use brick::{Brick, Facing, Shape, Turn};
pub use date::{Date, DateError};
pub use event::{Clear, Event, Lock, Spin};
pub use frame::{Cell, Frame, Projection};
pub use game::{Ending, Game, Start, StartError, Summary};
pub use handling::Handling;
pub use input::{Action, Input};
pub use key::Key;
pub use mask::Mask;
pub use mode::{Figure, Mode, Ranking};
pub use rules::{Goal, Kicks, Options, OptionsError, RuleSet, Rules, Turned};
pub use wall::{Block, Wall};

/// Whole milliseconds of game time.
pub type Millis = u32;
