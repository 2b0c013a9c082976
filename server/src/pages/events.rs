//! Loading the pages on which events are found and played.

use brickfall_app::{
    model::event::{EventList, PLACES_BESIDE_A_GAME},
    pages::Body,
};

use crate::{clock, events::Denial, http::Problem, state::App, store::Player};

pub(super) async fn list(app: &App, viewer: Option<&Player>) -> Result<Body, Problem> {
    let events = app.store.listed_events(viewer.map(|viewer| viewer.id.as_str())).await?;
    Ok(Body::Events(EventList { events, now: clock::now() }))
}

pub(super) async fn one(app: &App, id: &str, viewer: Option<&Player>) -> Result<Body, Problem> {
    let event = app.store.event(id).await?.ok_or(Denial::Unknown)?.event;
    let viewer = viewer.map(|viewer| viewer.id.as_str());
    Ok(Body::Event(Box::new(app.store.event_view(event, viewer, PLACES_BESIDE_A_GAME, clock::now()).await?)))
}
