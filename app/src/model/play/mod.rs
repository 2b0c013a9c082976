//! Playing: what any game's controller shares, the controllers of a solo game and of a match, and what a game shows and says.

pub mod announce;
pub mod clock;
pub mod controller;
pub mod figures;
pub mod flashes;
pub mod held;
pub mod lessons;
pub mod outcome;
pub mod report;
pub mod setup;
pub mod solo;
pub mod sound;
pub mod versus;
pub mod waiting;
