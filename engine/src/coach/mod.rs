//! The coach: where a brick can go, where it should go, and where a game went wrong.
//!
//! It sees a [`Situation`], which holds only what the player sees. It takes no account of time: a
//! placement is reachable if keys lead there, however fast the brick falls.
//!
//! ```
//! use brickfall_engine::coach::{Coach, Situation};
//! use brickfall_engine::{Game, Handling, Mode};
//!
//! let game = Game::new(Mode::Classic.into(), Handling::STANDARD, 7);
//! let situation = Situation::of(&game).expect("a brick is falling");
//! let best = Coach::new(game.rules()).rank(&situation).next().expect("it has room");
//! assert_eq!(best.brick.bottom(), 0);
//! ```

mod features;
mod fight;
mod finder;
mod reach;
mod reason;
mod review;
mod search;
mod situation;
mod stack;
mod weights;

// For `examples/tune.rs` alone. It may change in any release.
#[doc(hidden)]
pub use self::features::Features;
pub use self::finder::Placement;
pub use self::reason::Reason;
pub use self::review::{Mistake, review};
pub use self::search::Coach;
pub use self::situation::Situation;
