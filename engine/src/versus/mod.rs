//! Versus: clears send garbage to a rival, and the last one standing wins.
//!
//! A seat is an ordinary [`Game`](crate::Game) of [`Mode::Versus`](crate::Mode::Versus) whose inputs
//! include the attacks that arrived, so each seat is a replay by itself. A [`Round`] plays the seats
//! side by side and carries the attacks between them. A [`Match`] is the rounds so far, and their file.
//!
//! ```
//! use brickfall_engine::versus::{Entrant, Match, Round};
//! use brickfall_engine::{Action, Handling, Input};
//!
//! let mut round = Round::new(7, &[Handling::STANDARD; 2]);
//! while !round.is_over() {
//!     round.apply(round.now() + 100, [(1, Input::Step(Action::HardDrop))]);
//! }
//!
//! let mut played = Match::new(vec![Entrant::person("Patient"), Entrant::person("Hasty")], 1);
//! played.add(&round);
//! assert_eq!(Match::decode(&played.to_bytes())?.winner(), Some(0));
//! # Ok::<(), brickfall_engine::replay::ReplayError>(())
//! ```

mod attack;
mod check;
mod file;
mod round;
mod series;

pub(crate) use self::attack::attack;
pub use self::file::MAX_MATCH_BYTES;
pub use self::round::{Round, Target};
pub use self::series::{Entrant, Match, Played, Totals};
pub use crate::game::{LEVEL_TIME, ROUND_TIME};
pub use crate::incoming::{Arrival, Exchange, Packet};
