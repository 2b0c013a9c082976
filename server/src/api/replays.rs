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
/// A Daily replay is shown only to its player until its board has closed, and an event's to nobody until its
/// standings are final. A match has its players' present names.
#[utoipa::path(
    get, path = "/api/v1/replays/{id}", operation_id = "downloadReplay", tag = "scores",
    params(("id" = String, Path, description = "The id of a game or of a match")),
    responses((status = OK, description = "The `.brickfall` file", content_type = "application/octet-stream"))
)]
pub(super) async fn download(
    State(app): State<App>,
    visitor: Visitor,
    Segment(id): Segment,
) -> Result<impl IntoResponse, Problem> {
    let viewer = visitor.player(&app.store).await?;
    let (name, bytes) = match app.store.replay_for(&id, viewer.as_ref(), clock::now()).await? {
        Some((StoredReplay { game, bytes, .. }, None)) => (format!("{}-{}", game.mode.name(), game.date), bytes),
        Some((stored, _)) => {
            let detail = match stored.game.event {
                Some(_) => "an event's replays are hidden until its standings are final",
                None => "a Daily replay is hidden until an hour after its day ends",
            };
            return Err(Problem::new(StatusCode::FORBIDDEN, Code::ReplayHidden, detail));
        }
        None => {
            let unknown = || Problem::not_found("there is no such replay");
            let stored = app.store.match_for(&id, viewer.as_ref()).await?.ok_or_else(unknown)?;
            let bytes = app.store.match_file(&stored).await?.ok_or_else(unknown)?;
            (format!("versus-{}", clock::date_at(stored.played)), bytes)
        }
    };
    Ok(([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}-{id}.brickfall\""))], bytes))
}
