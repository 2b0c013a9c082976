//! The host's console: its addresses, and what its log knows.

mod deed;
mod screen;

pub use self::{
    deed::Deed,
    screen::{Screen, is_for_hosts, paths_for_hosts},
};
