//! Loading the pages on which an event is watched.

use brickfall_app::{
    model::{event::MOST_PLACES, projector},
    pages::{
        Body,
        standings::{Projector, Standings},
    },
};

use crate::{clock, events::Denial, http::Problem, state::App, store::Player};

pub(super) async fn load(app: &App, id: &str, viewer: Option<&Player>) -> Result<Body, Problem> {
    let event = app.store.event(id).await?.ok_or(Denial::Unknown)?.event;
    let view = app.store.event_view(event, viewer.map(|viewer| viewer.id.as_str()), MOST_PLACES, clock::now()).await?;
    Ok(Body::Standings(Box::new(Standings { view, is_host: viewer.is_some_and(|viewer| viewer.is_host) })))
}

/// It has the event's code. The route is for hosts, so nobody else gets here.
pub(super) async fn projector(app: &App, id: &str) -> Result<Body, Problem> {
    let stored = app.store.event(id).await?.ok_or(Denial::Unknown)?;
    let view = app.store.event_view(stored.event, None, projector::PLACES, clock::now()).await?;
    Ok(Body::Projector(Box::new(Projector { view, code: stored.code })))
}
