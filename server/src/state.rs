//! What every request to a running server shares.

use std::sync::Arc;

use crate::{
    http::{Limits, Metrics, PageCache, Proxy},
    ranked::{Referee, Tickets},
    site::Source,
    store::Store,
};

pub type App = Arc<State>;

/// Only the store holds anything that another server on the same database would need.
pub struct State {
    pub site: Source,
    pub store: Store,
    pub tickets: Tickets,
    pub referee: Referee,
    /// How many of each player's latest games are kept.
    pub recent_games: u32,
    pub proxy: Proxy,
    pub limits: Limits,
    pub pages: PageCache,
    pub metrics: Metrics,
}
