//! Sending a game, and reading the leaderboards.

use axum::{Json, extract::State, http::StatusCode};
use base64::{Engine, prelude::BASE64_STANDARD};
use brickfall_app::model::{
    api::{self, Standing, Submission},
    route::Period,
    variant::Variant,
};
use brickfall_engine::replay;
use serde::Deserialize;
use utoipa::IntoParams;

use super::{
    paging::{self, Start, bad, parse},
    ranked_mode,
};
use crate::{
    clock::{self, Millis},
    http::{JsonBody, Problem, Query, Segment, Visitor},
    ranked::{Leaderboard, Refusal},
    state::App,
    store::{NewGame, Recorded},
};

/// Send a finished game
///
/// The server replays it and computes the score. Sending the same game again gives the same
/// answer and stores nothing. With the ticket of an attempt, the game and its ranks are those of that event.
#[utoipa::path(
    post, path = "/api/v1/scores", operation_id = "sendGame", tag = "scores",
    request_body = Submission,
    responses((status = OK, description = "The game is stored", body = Standing))
)]
pub(super) async fn submit(
    State(app): State<App>,
    visitor: Visitor,
    JsonBody(submission): JsonBody<Submission>,
) -> Result<Json<Standing>, Problem> {
    let now = clock::now();
    let permit = app.tickets.check(&submission.ticket, now)?;
    let replay = decode(&submission.replay)?;
    let stub = permit.stub(&replay);
    // Before the referee, who would refuse the repeat of a Daily game once its day has closed.
    if let Some(standing) = app.store.earlier_answer(&stub).await? {
        return Ok(Json(standing));
    }
    let mode = permit.mode;
    let (game, replay) = app.referee.verify(permit, replay, now).await?;
    match app.store.record(&visitor.device(), NewGame { game, replay, stub }, app.recent_games, now).await? {
        Recorded::Repeat(standing) => Ok(Json(standing)),
        Recorded::New(standing) => {
            app.top_scores.mark_stale();
            app.metrics.count_game(mode.name());
            tracing::info!(game = standing.id, mode = mode.name(), score = standing.score, "saved a game");
            Ok(Json(standing))
        }
    }
}

fn decode(text: &str) -> Result<Vec<u8>, Refusal> {
    let bytes = BASE64_STANDARD.decode(text).map_err(|_| Refusal::NotBase64)?;
    if bytes.len() > replay::MAX_BYTES { Err(Refusal::TooLarge) } else { Ok(bytes) }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Selection {
    /// `all` (the default), `month`, `week` or `day`: the current one, in UTC. Daily has only days.
    #[param(pattern = "^(all|month|week|day)$")]
    period: Option<String>,
    /// For Daily: the day. The default is today.
    #[param(format = Date)]
    date: Option<String>,
    /// The `next` of the page before.
    after: Option<String>,
    /// A player's id, or `me`: the rows around theirs, or none if they are not on the board.
    around: Option<String>,
    #[param(minimum = 1, maximum = 100, default = 50)]
    limit: Option<u32>,
}

/// Read a leaderboard
///
/// One row for each named player: their best game.
#[utoipa::path(
    get, path = "/api/v1/scores/{mode}", operation_id = "readLeaderboard", tag = "scores",
    params(("mode" = String, Path, description = "A ranked mode", example = "sprint"), Selection),
    responses((status = OK, description = "A page of rows, best first", body = api::Leaderboard))
)]
pub(super) async fn leaderboard(
    State(app): State<App>,
    visitor: Visitor,
    Segment(mode): Segment,
    Query(selection): Query<Selection>,
) -> Result<Json<api::Leaderboard>, Problem> {
    let now = clock::now();
    let board = selection.board(ranked_mode(&app, &mode, StatusCode::NOT_FOUND)?, now)?;
    let limit = paging::limit(selection.limit)?;
    let viewer = visitor.player(&app.store).await?.map(|player| player.id);
    let slice = match Start::read(&selection.after, &selection.around, viewer.as_deref())? {
        Start::After(place) => Some(app.store.page(&board, place.as_ref(), limit).await?),
        Start::Around(player) => app.store.around(&board, player, limit).await?,
        Start::Nowhere => None,
    };
    Ok(Json(slice.map(|slice| slice.listing(viewer.as_deref(), now)).unwrap_or_default()))
}

impl Selection {
    fn board(&self, mode: Variant, now: Millis) -> Result<Leaderboard, Problem> {
        let period = self.period.as_deref().map_or(Some(Period::All), Period::named);
        let period = period.ok_or_else(|| bad("period", "it must be all, month, week or day"))?;
        match parse("date", &self.date)? {
            Some(_) if !mode.is_daily() => Err(bad("date", "only Daily keeps the boards of past days")),
            date => Ok(Leaderboard::new(mode, period, date.unwrap_or(clock::date_at(now)))),
        }
    }
}
