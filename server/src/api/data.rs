//! A player's download of all that is stored about them.

use axum::{BoxError, body::Body, extract::State, http::header, response::IntoResponse};
use base64::{Engine, prelude::BASE64_STANDARD};
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use crate::{
    clock,
    http::{Problem, Visitor},
    ranked::Game,
    state::App,
    store::{PlayDay, Player, Side, Store, StoredAttempt, StoredEvent},
};

/// Download my data
#[utoipa::path(
    get, path = "/api/v1/me/data", operation_id = "downloadData", tag = "player",
    responses((status = OK, description = "`player`, `games` and `matches`, each with its replay in base64", body = Object))
)]
pub(super) async fn download(State(app): State<App>, visitor: Visitor) -> Result<impl IntoResponse, Problem> {
    // It reads so much that it counts against the limit on writes.
    app.limits.admit(&visitor)?;
    let viewer = visitor.player(&app.store).await?;
    let (player, games, matches) = match &viewer {
        Some(player) => {
            let games = app.store.games_of(&player.id).await?;
            let settings = player.settings();
            let days: Vec<_> = app.store.play_days(&player.id).await?.into_iter().map(day_item).collect();
            let about = json!({
                "id": player.id, "name": player.name, "banned": player.banned, "seen": player.seen, "settings": settings,
                "days": days, "rating": rating(&app.store, &player.id).await?,
                "events": events(&app.store, &player.id).await?,
                "moderation": moderation(&app.store, &player.id).await?,
            });
            (about, games, app.store.matches_of(&player.id).await?)
        }
        None => Default::default(),
    };
    // Replays can add up to many megabytes, so only one is in memory at a time.
    let (store, owner) = (app.store.clone(), viewer.clone());
    let games = stream::iter(games).then(move |game| game_item(store.clone(), owner.clone(), game));
    let matches = stream::iter(matches).then(move |side| match_item(app.store.clone(), viewer.clone(), side));
    let text = |text: String| stream::iter([Ok(text)]);
    let document = text(format!("{{\"player\":{player},\"games\":["))
        .chain(games.enumerate().map(list_item))
        .chain(text("\n],\"matches\":[".to_owned()))
        .chain(matches.enumerate().map(list_item))
        .chain(text("\n]}\n".to_owned()));
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"brickfall-data.json\""),
    ];
    Ok((headers, Body::from_stream(document)))
}

fn day_item(PlayDay { mode, date, games, lines, time }: PlayDay) -> Value {
    json!({"mode": mode.id(), "date": date.to_string(), "games": games, "lines": lines, "time": time})
}

async fn rating(store: &Store, player: &str) -> Result<Value, Problem> {
    let Some(career) = store.career(player).await? else { return Ok(Value::Null) };
    let days = store.rating_days(player).await?;
    let days: Vec<_> = days.iter().map(|(date, rating)| json!({"date": date.to_string(), "rating": rating})).collect();
    let glicko = career.skill.at(clock::now()).glicko;
    Ok(json!({
        "rating": glicko.rating, "deviation": glicko.deviation, "volatility": glicko.volatility,
        "matches": career.matches, "wins": career.wins, "days": days,
    }))
}

async fn events(store: &Store, player: &str) -> Result<Vec<Value>, Problem> {
    let mut items = Vec::new();
    for StoredEvent { event, .. } in store.events_of(player).await? {
        let Some(entrant) = store.entrant(&event.id, player).await? else { continue };
        let attempt =
            |each: StoredAttempt| json!({"started": each.started, "finished": each.finished, "game": each.game});
        let attempts: Vec<_> = store.attempts_of(&event.id, player).await?.into_iter().map(attempt).collect();
        let seed = store.bracket(&event).await?.and_then(|bracket| bracket.seed_of(player));
        items.push(json!({
            "id": event.id, "title": event.title, "entered": entrant.entered, "granted": entrant.granted,
            "attempts": attempts, "bracket_seed": seed,
        }));
    }
    Ok(items)
}

/// What hosts did to the player, and what the player did as one. Neither names anyone else.
async fn moderation(store: &Store, player: &str) -> Result<Value, Problem> {
    let host_since = store.hosts().await?.into_iter().find(|(host, _)| host.id == player).map(|(_, since)| since);
    let acts = store.acts_with(player).await?.into_iter().map(|logged| {
        let [by_me, to_me] = [&logged.host, &logged.act.player].map(|id| id.as_deref() == Some(player));
        json!({
            "done": logged.done, "deed": logged.act.deed.name(), "by_me": by_me, "to_me": to_me,
            "event": logged.act.event, "detail": to_me.then_some(logged.act.detail),
        })
    });
    let acts: Vec<_> = acts.collect();
    Ok(json!({"host_since": host_since, "name_locked": store.is_name_locked(player).await?, "acts": acts}))
}

async fn game_item(store: Store, player: Option<Player>, game: Game) -> Result<Value, BoxError> {
    let replay = match store.replay_for(&game.id, player.as_ref(), clock::now()).await? {
        Some((stored, None)) => Some(BASE64_STANDARD.encode(stored.bytes)),
        _ => None,
    };
    Ok(json!({
        "id": game.id, "mode": game.mode.id(), "version": game.version, "date": game.date.to_string(),
        "played": game.played, "score": game.score, "lines": game.lines, "time": game.time, "event": game.event,
        "replay": replay,
    }))
}

async fn match_item(store: Store, player: Option<Player>, side: Side) -> Result<Value, BoxError> {
    let file = match store.match_for(&side.id, player.as_ref()).await? {
        Some(stored) => store.match_file(&stored).await?,
        None => None,
    };
    let (old, new) = side.change.map(|(old, new)| (old.value, new.value)).unzip();
    Ok(json!({
        "id": side.id, "played": side.played, "seat": side.seat, "rival": side.rival.map(|(_, name)| name),
        "won": side.has_won, "rounds": side.rounds, "left": side.was_left, "rating_before": old, "rating_after": new,
        "replay": file.map(|file| BASE64_STANDARD.encode(file)),
    }))
}

fn list_item((index, item): (usize, Result<Value, BoxError>)) -> Result<String, BoxError> {
    Ok(format!("{}\n{}", if index == 0 { "" } else { "," }, item?))
}
