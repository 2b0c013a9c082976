//! Stored replays.

use axum::{
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};

use crate::{
    clock,
    http::{Code, Problem, Segment, Visitor},
    state::App,
    store::StoredReplay,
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
    let viewer = visitor.player(&app.store).await?;
    let stored = app.store.replay_for(&id, viewer.as_ref(), clock::now()).await?;
    let (StoredReplay { game, bytes, .. }, None) =
        stored.ok_or_else(|| Problem::not_found("there is no such replay"))?
    else {
        let detail = "a Daily replay is hidden until an hour after its day ends";
        return Err(Problem::new(StatusCode::FORBIDDEN, Code::ReplayHidden, detail));
    };
    let attachment = format!("attachment; filename=\"{}-{}-{}.brickfall\"", game.mode.name(), game.date, game.id);
    Ok(([(header::CONTENT_DISPOSITION, attachment)], bytes))
}
