//! The chores that keep a running server's memory and storage bounded.

use std::time::Duration;

use tokio::time::sleep;

use crate::{clock, state::App};

/// Never returns.
pub async fn run(app: &App) {
    tokio::join!(prune(app), forget_idle_writers(app));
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
    }
}
