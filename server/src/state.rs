//! What every request to a running server shares.

use std::{
    convert::Infallible,
    sync::{Arc, atomic::AtomicBool},
};

use axum::{extract::FromRequestParts, http::request::Parts};

use crate::{
    cache::{PageCache, Tallies, TopScores},
    http::{Host, Limits, Metrics, Problem, Proxy, Visitor},
    live::Live,
    ranked::{Referee, Tickets},
    site::Source,
    store::Store,
    walls::Walls,
};

pub type App = Arc<State>;

/// Only the store and live play hold anything that another server on the same database would need.
pub struct State {
    pub site: Source,
    pub store: Store,
    pub tickets: Tickets,
    pub referee: Referee,
    pub live: Arc<Live>,
    pub walls: Walls,
    /// How many of each player's latest games are kept.
    pub recent_games: u32,
    pub proxy: Arc<Proxy>,
    pub limits: Limits,
    pub pages: PageCache,
    pub tallies: Tallies,
    pub top_scores: TopScores,
    /// While this is set, the pages that can do without the database do not wait for it.
    pub database_is_away: AtomicBool,
    pub metrics: Metrics,
}

impl FromRequestParts<App> for Host {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Self::of(&Visitor::of(parts, &app.proxy), &app.store).await
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self::of(parts, &app.proxy))
    }
}
