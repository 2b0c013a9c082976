//! The pages that need no database: games, articles and the viewer.
//!
//! They show the visitor's settings and the top scores if the database answers, and do without if
//! it does not. Rendering and compressing one costs far more than sending it, so the bytes are
//! kept for as long as all that went into them stays the same.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use axum::body::Bytes;
use brickfall_app::{
    model::{api::ScoreRow, env::Host, route::Address},
    pages::{Body, Page, TOP_ROWS},
};
use brickfall_engine::Mode;

use super::{load, render::render};
use crate::{
    clock,
    http::{Problem, Visitor, encoding::Encoding, health},
    ranked::top_rows,
    site::Site,
    state::App,
    store::Player,
};

const MOST_PAGES: usize = 256;
/// How soon the top scores beside a game show a change that another process made.
const TOP_ROWS_LIFE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct PageCache {
    rendered: Mutex<HashMap<Key, Rendered>>,
    /// Held while the rows are fetched, so that a crowd asks the database once.
    top_rows: tokio::sync::Mutex<HashMap<&'static str, TopRows>>,
    /// Counts this server's changes to the boards.
    changes: AtomicU64,
    database_is_away: AtomicBool,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    path: String,
    encoding: Encoding,
    player: Option<String>,
}

struct Rendered {
    site: Arc<Site>,
    facts: Option<Facts>,
    bytes: Bytes,
}

/// What the database adds to a page.
#[derive(PartialEq)]
struct Facts {
    player: Option<Player>,
    leaders: Vec<Arc<[ScoreRow]>>,
}

struct TopRows {
    fetched: Instant,
    changes: u64,
    rows: Arc<[ScoreRow]>,
}

impl PageCache {
    /// Makes the next page fetch its top scores afresh.
    pub fn boards_changed(&self) {
        self.changes.fetch_add(1, SeqCst);
    }

    fn rendered(&self) -> std::sync::MutexGuard<'_, HashMap<Key, Rendered>> {
        self.rendered.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) async fn page(
    app: &App,
    site: &Arc<Site>,
    address: Address,
    body: Body,
    visitor: &Visitor,
    encoding: Encoding,
) -> Bytes {
    let mut page = site.page(address, body, Host::Server);
    let facts = if page.host == Host::Embed { None } else { facts_if_any(app, &page, visitor).await };
    let player = facts.as_ref().and_then(|facts| facts.player.as_ref());
    let key = Key { path: page.address.path(), encoding, player: player.map(|player| player.id.clone()) };
    if let Some(kept) = app.pages.rendered().get(&key)
        && Arc::ptr_eq(&kept.site, site)
        && kept.facts == facts
    {
        return kept.bytes.clone();
    }

    if let Some(facts) = &facts {
        load::personalise(&mut page, player);
        for ((_, shown), rows) in page.leaders.iter_mut().zip(&facts.leaders) {
            let is_own = |row: &ScoreRow| player.is_some_and(|player| player.id == row.player);
            *shown = rows.iter().map(|row| ScoreRow { mine: is_own(row), ..row.clone() }).collect();
        }
    }
    let bytes = render(site, page, encoding).await;
    let mut rendered = app.pages.rendered();
    if rendered.len() >= MOST_PAGES {
        rendered.clear();
    }
    rendered.insert(key, Rendered { site: site.clone(), facts, bytes: bytes.clone() });
    bytes
}

/// Once the database has failed, pages stop waiting for it until it is seen to be back.
async fn facts_if_any(app: &App, page: &Page, visitor: &Visitor) -> Option<Facts> {
    if app.pages.database_is_away.load(SeqCst) {
        return None;
    }
    let modes = page.leaders.iter().map(|(mode, _)| *mode).collect();
    let facts = tokio::time::timeout(health::PATIENCE, facts(app, modes, visitor)).await.ok().and_then(Result::ok);
    if facts.is_none() && !app.pages.database_is_away.swap(true, SeqCst) {
        tokio::spawn(await_database(app.clone()));
    }
    facts
}

async fn await_database(app: App) {
    tracing::warn!("the database does not answer; pages go without scores and settings");
    while !health::database_answers(&app).await {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    app.pages.database_is_away.store(false, SeqCst);
    tracing::info!("the database answers again");
}

async fn facts(app: &App, modes: Vec<Mode>, visitor: &Visitor) -> Result<Facts, Problem> {
    let mut facts = Facts { player: load::visiting_player(app, visitor).await?, leaders: Vec::new() };
    for mode in modes {
        facts.leaders.push(leaders(app, mode).await?);
    }
    Ok(facts)
}

async fn leaders(app: &App, mode: Mode) -> Result<Arc<[ScoreRow]>, Problem> {
    let mut kept = app.pages.top_rows.lock().await;
    let changes = app.pages.changes.load(SeqCst);
    if let Some(top) =
        kept.get(mode.name()).filter(|top| top.changes == changes && top.fetched.elapsed() < TOP_ROWS_LIFE)
    {
        return Ok(top.rows.clone());
    }
    let rows: Arc<[_]> = top_rows(&app.store, mode, TOP_ROWS, clock::now()).await?.into();
    kept.insert(mode.name(), TopRows { fetched: Instant::now(), changes, rows: rows.clone() });
    Ok(rows)
}
