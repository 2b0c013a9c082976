//! The visitor's own games.

use axum::{Json, extract::State, http::StatusCode};
use brickfall_app::model::{
    api::{MyGames, PlayedGame},
    route::Period,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::ranked_mode;
use crate::{
    clock::{self, Millis},
    http::{Problem, Query, Visitor},
    ranked::{Game, Leaderboard, is_hidden},
    state::App,
};

const LATEST: u32 = 10;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Selection {
    /// A ranked mode.
    #[param(example = "sprint")]
    mode: String,
}

/// List my games in a mode
#[utoipa::path(
    get, path = "/api/v1/me/games", operation_id = "listMyGames", tag = "player",
    params(Selection),
    responses((status = OK, description = "The best and the latest; none for a visitor who has saved nothing", body = MyGames))
)]
pub(super) async fn list(
    State(app): State<App>,
    visitor: Visitor,
    Query(selection): Query<Selection>,
) -> Result<Json<MyGames>, Problem> {
    let (mode, now) = (ranked_mode(&app, &selection.mode, StatusCode::NOT_FOUND)?, clock::now());
    let Some(player) = visitor.player(&app.store).await? else { return Ok(Json(MyGames::default())) };
    let best = app.store.best_game(&Leaderboard::new(mode, Period::All, clock::date_at(now)), &player.id).await?;
    let latest = app.store.latest_games(&player.id, mode, LATEST).await?;
    let shown = |game| shown(game, now);
    Ok(Json(MyGames { best: best.map(shown), latest: latest.into_iter().map(shown).collect() }))
}

fn shown(game: Game, now: Millis) -> PlayedGame {
    PlayedGame {
        score: game.score,
        lines: game.lines,
        time: game.time,
        value: game.value(),
        ended: game.played.unsigned_abs(),
        day: game.mode.is_daily().then(|| game.date.days()),
        replay_open: !is_hidden(&game, now),
        id: game.id,
    }
}
