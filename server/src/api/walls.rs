//! Live walls: records in from the players of an event, and cells out to its projector.

use axum::{Json, extract::State};
use base64::{Engine, prelude::BASE64_STANDARD};
use brickfall_app::model::projector::walls::{LiveWall, Piece, Receipt, Walls};

use crate::{
    events::Denial,
    http::{Host, JsonBody, Problem, Segment, Visitor},
    live::Sighting,
    ranked::Refusal,
    state::App,
    walls::Part,
};

/// Show my running attempt on the projector
///
/// It has no bearing on the result. These requests are counted apart from other writes, under the same limits.
#[utoipa::path(
    post, path = "/api/v1/events/{id}/walls", operation_id = "sendPiece", tag = "events",
    params(("id" = String, Path, description = "The event's id")),
    request_body = Piece,
    responses((status = OK, description = "What to send next, and when", body = Receipt))
)]
pub(super) async fn send(
    State(app): State<App>,
    Segment(id): Segment,
    visitor: Visitor,
    JsonBody(Piece { run, from, replay, clock }): JsonBody<Piece>,
) -> Result<Json<Receipt>, Problem> {
    let bytes = BASE64_STANDARD.decode(replay).map_err(|_| Refusal::NotBase64)?;
    let part = Part { run, from: from as usize, bytes, clock };
    Ok(Json(app.walls.take(&app.store, &app.live, id, &visitor, part).await?))
}

/// Watch the leading games of an event
#[utoipa::path(
    get, path = "/api/v1/events/{id}/walls", operation_id = "watchWalls", tag = "host",
    params(("id" = String, Path, description = "The event's id")),
    responses((status = OK, description = "Up to four; none unless the event has live walls", body = Walls))
)]
pub(super) async fn watch(_: Host, State(app): State<App>, Segment(id): Segment) -> Result<Json<Walls>, Problem> {
    let event = app.store.event(&id).await?.ok_or(Denial::Unknown)?.event;
    let games = if event.live_walls { app.live.leading_games(&id) } else { Vec::new() };
    let mut walls = Vec::new();
    for Sighting { player, clock, stills, .. } in games {
        // Read each time, so that a host's renaming or ban takes a name off the screen at once.
        if let Some(entrant) = app.store.entrant(&id, &player).await?.filter(|entrant| !entrant.banned) {
            walls.push(LiveWall { player, name: entrant.name, clock, stills });
        }
    }
    Ok(Json(Walls { walls }))
}
