//! The bouts of a knock-out.

use axum::{Json, extract::State};
use brickfall_app::model::event::{BoutRoom, Phase};

use super::live_play;
use crate::{
    clock,
    events::Denial,
    http::{Problem, Segment, Visitor},
    state::App,
};

/// Find the room of my next match
///
/// For a player of a knock-out whose rival is known. The room is opened if need be, and its winner goes on.
#[utoipa::path(
    post, path = "/api/v1/events/{id}/room", operation_id = "findBoutRoom", tag = "events",
    params(("id" = String, Path, description = "The event's id")),
    responses((status = OK, description = "The room's code", body = BoutRoom))
)]
pub(super) async fn room(
    State(app): State<App>,
    visitor: Visitor,
    Segment(id): Segment,
) -> Result<Json<BoutRoom>, Problem> {
    let event = app.store.event(&id).await?.ok_or(Denial::Unknown)?.event;
    if event.phase(clock::now()) > Phase::Running {
        return Err(Denial::Over.into());
    }
    let bracket = app.store.bracket(&event).await?.ok_or(Denial::NoBout)?;
    let seed = visitor.player(&app.store).await?.and_then(|player| bracket.seed_of(&player.id));
    let (number, _) = seed.and_then(|seed| bracket.latest(seed)).ok_or(Denial::NotEntered)?;
    Ok(Json(BoutRoom { code: live_play(&app)?.room_of_bout(&event, &bracket, number).await? }))
}
