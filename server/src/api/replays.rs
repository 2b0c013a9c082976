//! Stored replays.

use axum::{
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};

use crate::{
    clock,
    http::{Problem, Segment, Visitor},
    ranked::is_hidden,
    state::App,
    store::{Player, StoredReplay},
};

/// Download a replay
///
/// A Daily replay is shown only to its player until its board has closed.
#[utoipa::path(
    get, path = "/api/v1/replays/{id}", operation_id = "downloadReplay", tag = "scores",
    params(("id" = String, Path, description = "A game's id")),
    responses((status = OK, description = "The `.brickfall` file", content_type = "application/octet-stream"))
)]
pub(super) async fn download(
    State(app): State<App>,
    visitor: Visitor,
    Segment(id): Segment,
) -> Result<impl IntoResponse, Problem> {
    let StoredReplay { game, bytes, .. } =
        visible_replay(&app, &id, visitor.player(&app.store).await?.as_ref()).await?;
    let attachment = format!("attachment; filename=\"{}-{}-{}.brickfall\"", game.mode.name(), game.date, game.id);
    Ok(([(header::CONTENT_DISPOSITION, attachment)], bytes))
}

/// A replay, if `viewer` may see it. Players always see their own.
pub async fn visible_replay(app: &App, id: &str, viewer: Option<&Player>) -> Result<StoredReplay, Problem> {
    match app.store.replay(id).await? {
        Some(stored) if viewer.is_some_and(|viewer| viewer.id == stored.player.id) => Ok(stored),
        Some(stored) if is_hidden(&stored.game, clock::now()) => {
            let detail = "a Daily replay is hidden until an hour after its day ends";
            Err(Problem::new(StatusCode::FORBIDDEN, "replay-hidden", detail))
        }
        Some(stored) if !stored.player.banned => Ok(stored),
        _ => Err(Problem::not_found("there is no such replay")),
    }
}
