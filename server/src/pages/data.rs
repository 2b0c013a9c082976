//! Fetching what the database adds to a page that can do without it: the visitor's player and the top scores.

use std::{sync::atomic::Ordering::SeqCst, time::Duration};

use brickfall_app::pages::Page;

use crate::{
    cache::{PageData, Viewer},
    clock::{self, DAY},
    http::{Problem, Visitor},
    state::App,
    store::{Player, Store},
};

/// Once the database has failed, pages stop waiting for it until it is seen to be back.
pub(super) async fn gather(app: &App, page: &Page, visitor: &Visitor) -> PageData {
    if app.database_is_away.load(SeqCst) {
        return PageData::default();
    }
    let data = tokio::time::timeout(Store::PATIENCE, fetch(app, page, visitor)).await;
    data.ok().and_then(Result::ok).unwrap_or_else(|| {
        if !app.database_is_away.swap(true, SeqCst) {
            tokio::spawn(await_database(app.clone()));
        }
        PageData::default()
    })
}

async fn fetch(app: &App, page: &Page, visitor: &Visitor) -> Result<PageData, Problem> {
    let mut data = PageData { viewer: visiting_player(app, visitor).await?.map(Viewer::from), leaders: Vec::new() };
    for (mode, _) in &page.leaders {
        data.leaders.push(app.top_scores.of(*mode, &app.store).await?);
    }
    Ok(data)
}

async fn await_database(app: App) {
    tracing::warn!("the database does not answer; pages go without scores and settings");
    while app.store.check_health().await.is_err() {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    app.database_is_away.store(false, SeqCst);
    tracing::info!("the database answers again");
}

/// The visitor's player. It also notes, at most once a day, that they were seen.
pub(super) async fn visiting_player(app: &App, visitor: &Visitor) -> Result<Option<Player>, Problem> {
    let (player, now) = (visitor.player(&app.store).await?, clock::now());
    if let Some(player) = player.as_ref().filter(|player| player.seen < now - DAY) {
        let (store, id) = (app.store.clone(), player.id.clone());
        // No page waits for this, and the next visit makes up for a failure.
        tokio::spawn(async move { store.mark_seen(&id, now).await.ok() });
    }
    Ok(player)
}
