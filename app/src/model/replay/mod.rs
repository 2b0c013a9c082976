//! Opening, watching and racing replays.

pub mod opening;
pub mod race;
pub mod recording;
pub mod seats;
pub mod trend;
pub mod watch;
