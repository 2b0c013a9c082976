//! Events, as a player takes part in them. An attempt's result goes to `/scores`, like any game.

use axum::{Json, extract::State};
use brickfall_app::model::event::{
    Attempt, AttemptRequest, Entering, Event, EventList, EventView, MOST_PLACES, PLACES_BESIDE_A_GAME,
};
use brickfall_live::protocol::Code;
use serde::Deserialize;
use utoipa::IntoParams;

use super::paging::bad;
use crate::{
    clock,
    events::Denial,
    http::{JsonBody, Problem, Query, Segment, Visitor},
    random,
    ranked::AttemptId,
    state::App,
    store::Started,
};

const LONGEST_KEY: usize = 64;

/// List the public events
#[utoipa::path(
    get, path = "/api/v1/events", operation_id = "listEvents", tag = "events",
    responses((status = OK, description = "Those that are coming, running and over", body = EventList))
)]
pub(super) async fn list(State(app): State<App>) -> Result<Json<EventList>, Problem> {
    Ok(Json(EventList { events: app.store.listed_events(None).await?, now: clock::now() }))
}

/// Find an event by its code
///
/// It stores nothing, but counts against the limits on writes, so that codes cannot be tried through.
#[utoipa::path(
    post, path = "/api/v1/events/find", operation_id = "findEvent", tag = "events",
    request_body = Entering,
    responses((status = OK, description = "The event, public or not", body = Event))
)]
pub(super) async fn find(State(app): State<App>, JsonBody(asked): JsonBody<Entering>) -> Result<Json<Event>, Problem> {
    let code = code(&asked).ok_or(Denial::WrongCode)?;
    Ok(Json(app.store.event_by_code(code).await?.ok_or(Denial::WrongCode)?.event))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Selection {
    /// How many places to list, from the top.
    #[param(minimum = 0, maximum = 1000, default = 1000)]
    limit: Option<u32>,
}

/// Read an event and its standings
///
/// Whoever knows its id may read it, also if it is private.
#[utoipa::path(
    get, path = "/api/v1/events/{id}", operation_id = "readEvent", tag = "events",
    params(("id" = String, Path, description = "The event's id"), Selection),
    responses((status = OK, description = "The event as it stands now", body = EventView))
)]
pub(super) async fn read(
    State(app): State<App>,
    visitor: Visitor,
    Segment(id): Segment,
    Query(selection): Query<Selection>,
) -> Result<Json<EventView>, Problem> {
    let limit = selection.limit.unwrap_or(MOST_PLACES);
    if limit > MOST_PLACES {
        return Err(bad("limit", format!("it must be from 0 to {MOST_PLACES}")));
    }
    Ok(Json(view(&app, &visitor, &id, limit).await?))
}

/// Enter an event
///
/// The player needs a name first. Entering again changes nothing, and needs no code.
#[utoipa::path(
    post, path = "/api/v1/events/{id}/entry", operation_id = "enterEvent", tag = "events",
    params(("id" = String, Path, description = "The event's id")),
    request_body = Entering,
    responses((status = OK, description = "The event with its first ten places, and the player's entry", body = EventView))
)]
pub(super) async fn enter(
    State(app): State<App>,
    visitor: Visitor,
    Segment(id): Segment,
    JsonBody(asked): JsonBody<Entering>,
) -> Result<Json<EventView>, Problem> {
    app.store.enter(&visitor.device(), &id, code(&asked), clock::now()).await?;
    Ok(Json(view(&app, &visitor, &id, PLACES_BESIDE_A_GAME).await?))
}

/// Start an attempt
///
/// It is used from this moment, whether or not its game is ever sent. Only this player can send one with its
/// ticket, until the grace period ends, and that game stands on the event's board alone.
#[utoipa::path(
    post, path = "/api/v1/events/{id}/attempts", operation_id = "startAttempt", tag = "events",
    params(("id" = String, Path, description = "The event's id")),
    request_body = AttemptRequest,
    responses((status = OK, description = "The attempt is stored", body = Attempt))
)]
pub(super) async fn start(
    State(app): State<App>,
    visitor: Visitor,
    Segment(id): Segment,
    JsonBody(asked): JsonBody<AttemptRequest>,
) -> Result<Json<Attempt>, Problem> {
    let key = asked.key.unwrap_or_else(random::id);
    if !(1..=LONGEST_KEY).contains(&key.len()) || !key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    {
        return Err(bad("key", format!("it must be 1 to {LONGEST_KEY} letters, digits and hyphens")));
    }
    let Started { attempt, mode, attempts_left } =
        app.store.start_attempt(&visitor.device(), &id, &key, clock::now()).await?;
    let id = AttemptId { event: attempt.event, id: attempt.id };
    let ticket = app.tickets.issue_for(&id, mode, attempt.seed, attempt.started);
    Ok(Json(Attempt { ticket, seed: attempt.seed, attempts_left }))
}

fn code(asked: &Entering) -> Option<Code> {
    asked.code.as_deref().and_then(Code::parse)
}

async fn view(app: &App, visitor: &Visitor, id: &str, limit: u32) -> Result<EventView, Problem> {
    let mut event = app.store.event(id).await?.ok_or(Denial::Unknown)?.event;
    app.store.draw_if_due(&mut event, clock::now()).await?;
    let viewer = visitor.player(&app.store).await?.map(|player| player.id);
    Ok(app.store.event_view(event, viewer.as_deref(), limit, clock::now()).await?)
}
