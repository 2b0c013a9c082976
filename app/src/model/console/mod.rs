//! The host's console: its addresses, and what its log knows.

mod deed;

pub use self::deed::Deed;
pub use super::route::{Screen, paths_for_hosts};
