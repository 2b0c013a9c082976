//! The ladder of rated matches.

use axum::{Json, extract::State};
use brickfall_app::model::api::Ladder;
use serde::Deserialize;
use utoipa::IntoParams;

use super::{
    live_play,
    paging::{self, Start},
};
use crate::{
    clock,
    http::{Problem, Query, Visitor},
    state::App,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Selection {
    /// The `next` of the page before.
    after: Option<String>,
    /// A player's id, or `me`: the rows around theirs, or none if they are not on the ladder.
    around: Option<String>,
    #[param(minimum = 1, maximum = 100, default = 50)]
    limit: Option<u32>,
}

/// Read the ladder
///
/// One row for each named player with a rated match. A site with live play off has none.
#[utoipa::path(
    get, path = "/api/v1/ladder", operation_id = "readLadder", tag = "scores",
    params(Selection),
    responses((status = OK, description = "A page of rows: the settled ratings from the highest, then the provisional", body = Ladder))
)]
pub(super) async fn read(
    State(app): State<App>,
    visitor: Visitor,
    Query(selection): Query<Selection>,
) -> Result<Json<Ladder>, Problem> {
    live_play(&app)?;
    let (limit, now) = (paging::limit(selection.limit)?, clock::now());
    let viewer = visitor.player(&app.store).await?.map(|player| player.id);
    let viewer = viewer.as_deref();
    Ok(Json(match Start::read(&selection.after, &selection.around, viewer)? {
        Start::After(rank) => app.store.ladder(rank.unwrap_or(0), limit, viewer, now).await?,
        Start::Around(player) => app.store.ladder_around(player, limit, viewer, now).await?,
        Start::Nowhere => Ladder::default(),
    }))
}
