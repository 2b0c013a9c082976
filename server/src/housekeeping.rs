//! The chores that keep a running server's memory and storage bounded, and its older games complete.

use std::time::Duration;

use brickfall_engine::replay;
use tokio::{task::spawn_blocking, time::sleep};

use crate::{clock, state::App, store::Store};

/// Never returns.
pub async fn run(app: &App) {
    tokio::join!(prune(app), forget_idle_writers(app), complete_older_games(app));
}

async fn prune(app: &App) {
    loop {
        if let Err(cause) = app.store.prune(app.recent_games, clock::now()).await {
            tracing::error!(%cause, "pruning failed, and will be tried again in an hour");
        }
        sleep(Duration::from_secs(60 * 60)).await;
    }
}

async fn forget_idle_writers(app: &App) {
    loop {
        sleep(Duration::from_secs(60)).await;
        app.limits.forget_idle();
        app.walls.forget_idle();
        app.live.forget_lapsed_games();
    }
}

async fn complete_older_games(app: &App) {
    while let Err(cause) = count_bricks(&app.store).await {
        tracing::error!(%cause, "counting the bricks of older games failed, and will be tried again in a minute");
        sleep(Duration::from_secs(60)).await;
    }
}

async fn count_bricks(store: &Store) -> anyhow::Result<()> {
    let count = |(id, bytes): (String, Vec<u8>)| Some((id, replay::verify(&bytes).ok()?.summary.bricks));
    // Going by id passes over a replay that cannot be read.
    let mut after = String::new();
    loop {
        let games = store.uncounted_games(&after).await?;
        let Some((last, _)) = games.last() else { return Ok(()) };
        after = last.clone();
        let counts = spawn_blocking(move || games.into_iter().filter_map(count).collect::<Vec<_>>()).await?;
        store.note_bricks(&counts).await?;
    }
}
