//! Brings what this browser keeps in line with what the server knows of its player.

use brickfall_engine::Date;
use leptos::prelude::window;

use crate::{
    browser::{
        bus::{self, PageEvent},
        clock, http,
        storage::store,
    },
    env::{env, t},
    model::{
        api::{Me, MyGames},
        failure::Failure,
        scores::games::{self, FINISHED, FinishedGame},
        variant::Variant,
    },
};

/// Takes in the games that were played elsewhere, and notes those that the host has removed.
pub async fn sync_games(mode: Variant) -> Option<()> {
    let (player, ranking, store) = (env().player.clone()?, mode.ranking()?, store());
    let before = store.history(mode);
    let server: MyGames = http::get(&["me/games?mode=", mode.id()].concat()).await.ok()?;
    let today = mode.is_daily().then(|| Date::from_unix_millis(clock::unix()).days());
    store.note_removals(before.best(ranking, today), ranking, &player, &server, &t("scores.removed"));
    store.add_servers_games(mode, &player, &server);
    bus::send(&PageEvent::GameStored);

    // The best game is raced and compared with, so its replay is worth having.
    let best = server.best?;
    let (id, game) = store.history(mode).find(&best).filter(|(_, game)| game.replay.is_empty())?.clone();
    let replay = games::encode(&http::bytes(&["api/v1/replays/", &best.id].concat()).await?);
    store.write(FINISHED, &id, &FinishedGame { replay, ..game });
    Some(())
}

/// Clears this browser if its player was deleted on another device. Nothing may be sent unless this succeeds.
pub async fn forget_if_deleted() -> Result<(), Failure> {
    if env().player.is_some() || !store().has_players_data() || !http::get::<Me>("me").await?.deleted {
        return Ok(());
    }
    store().forget_player();
    http::delete("me/device").await?;
    _ = window().location().reload();
    Err(Failure::Later)
}
