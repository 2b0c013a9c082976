//! Opening, watching, racing and linking to replays.

pub mod link;
pub mod opening;
pub mod race;
pub mod recording;
pub mod seats;
pub mod trend;
pub mod watch;
