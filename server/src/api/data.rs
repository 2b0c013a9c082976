//! A player's download of all that is stored about them.

use axum::{BoxError, body::Body, extract::State, http::header, response::IntoResponse};
use base64::{Engine, prelude::BASE64_STANDARD};
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use crate::{
    http::{Problem, Visitor},
    ranked::Game,
    state::App,
    store::PlayDay,
};

/// Download my data
#[utoipa::path(
    get, path = "/api/v1/me/data", operation_id = "downloadData", tag = "player",
    responses((status = OK, description = "`player`, and `games`, each with its replay in base64", body = Object))
)]
pub(super) async fn download(State(app): State<App>, visitor: Visitor) -> Result<impl IntoResponse, Problem> {
    // It reads so much that it counts against the limit on writes.
    app.limits.admit(&visitor)?;
    let (player, games) = match visitor.player(&app.store).await? {
        Some(player) => {
            let games = app.store.games_of(&player.id).await?;
            let settings = player.settings();
            let days: Vec<_> = app.store.play_days(&player.id).await?.into_iter().map(day_item).collect();
            let about = json!({
                "id": player.id, "name": player.name, "banned": player.banned, "seen": player.seen, "settings": settings,
                "days": days,
            });
            (about, games)
        }
        None => Default::default(),
    };
    // Replays can add up to many megabytes, so only one is in memory at a time.
    let games = stream::iter(games).enumerate().then(move |(index, game)| list_item(app.clone(), index, game));
    let opening = stream::iter([Ok(format!("{{\"player\":{player},\"games\":["))]);
    let document = opening.chain(games).chain(stream::iter([Ok("\n]}\n".to_owned())]));
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"brickfall-data.json\""),
    ];
    Ok((headers, Body::from_stream(document)))
}

fn day_item(PlayDay { mode, date, games, lines, time }: PlayDay) -> Value {
    json!({"mode": mode.id(), "date": date.to_string(), "games": games, "lines": lines, "time": time})
}

async fn list_item(app: App, index: usize, game: Game) -> Result<String, BoxError> {
    let replay = app.store.replay(&game.id).await?.map(|stored| BASE64_STANDARD.encode(stored.bytes));
    let item = json!({
        "id": game.id, "mode": game.mode.id(), "version": game.version, "date": game.date.to_string(),
        "played": game.played, "score": game.score, "lines": game.lines, "time": game.time, "replay": replay,
    });
    Ok(format!("{}\n{item}", if index == 0 { "" } else { "," }))
}
