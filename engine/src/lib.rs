//! The rules of Brickfall: three rule sets, nine solo modes, versus and the replay format.
//!
//! The engine has no I/O, no clock and no floats. A [`Game`] is a function of its [`Rules`], a
//! seed and timed [`Input`]s, so a browser and a server that are given the same replay agree on
//! every cell. Time is whole milliseconds, `x` counts from the left wall and `y` up from the floor.
//!
//! | To | Use |
//! |---|---|
//! | Set a game up | A [`Mode`], or [`Options`] checked by [`Rules::new`]; a [`Start`] for a position |
//! | Play it | [`Game::apply`] and [`Game::advance`], which return [`Event`]s |
//! | Draw it | [`Frame::of`] |
//! | Record, verify or watch it | [`replay`] |
//! | Count its clears, spins, finesse and splits | [`replay::Stats`] |
//! | Play several games against each other | [`versus`], and [`bot`] for an opponent |
//! | Set a task on a position, and solve it | [`puzzle`] |
//! | List or rank a brick's placements | [`coach`], or [`Rules::turn`] for a search of your own |
//!
//! # Example
//!
//! A bot plays a Sprint, and a referee checks its replay.
//!
//! ```
//! use brickfall_engine::coach::{Coach, Situation};
//! use brickfall_engine::replay::{self, Header, Recorder};
//! use brickfall_engine::{Action, Handling, Input, Key, Mode};
//!
//! let mut recorder = Recorder::new(Header::new(Mode::Sprint, Handling::STANDARD, 7))?;
//! let rules = *recorder.game().rules();
//! let coach = Coach::new(&rules);
//! recorder.advance(rules.countdown());
//!
//! while let Some(situation) = Situation::of(recorder.game()) {
//!     let best = coach.rank(&situation).next().expect("a falling brick can lock somewhere");
//!     let now = recorder.game().now() + 100;
//!     for key in best.keys {
//!         // A held key is the same as steps until one does nothing.
//!         loop {
//!             let before = recorder.game().falling();
//!             recorder.apply(now, Input::Step(key.action()));
//!             if !matches!(key, Key::Held(_)) || recorder.game().falling() == before {
//!                 break;
//!             }
//!         }
//!     }
//!     recorder.apply(now, Input::Step(Action::HardDrop));
//! }
//!
//! let verified = replay::verify(&recorder.to_bytes())?;
//! assert!(verified.summary.reached_goal());
//! assert_eq!((verified.summary, verified.unranked), (recorder.game().summary(), None));
//! # Ok::<(), replay::ReplayError>(())
//! ```
//!
//! # Compatibility
//!
//! Everything that these pages show keeps working in later releases. Types that are marked
//! non-exhaustive may gain members, and limits may widen. A seed and inputs always give the same
//! game, but the coach's opinions and the wording of errors may change.

#![warn(missing_docs, missing_debug_implementations, unnameable_types)]

mod bag;
mod bitboard;
pub mod bot;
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
mod incoming;
mod input;
mod key;
mod mask;
mod mode;
pub mod puzzle;
mod random;
mod reach;
pub mod replay;
mod routes;
mod rules;
pub mod versus;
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
