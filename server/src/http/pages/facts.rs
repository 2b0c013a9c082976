//! What the database adds to a page that can do without it: the visitor's player and the top scores.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use brickfall_app::{
    model::api::ScoreRow,
    pages::{Page, TOP_ROWS},
};
use brickfall_engine::Mode;
use tokio::sync::Mutex;

use super::load;
use crate::{
    clock,
    http::{Problem, Visitor, health},
    ranked::top_rows,
    state::App,
    store::Player,
};

/// How soon the top scores beside a game show a change that another process made.
const TOP_ROWS_LIFE: Duration = Duration::from_secs(1);

/// Empty while the database is away.
#[derive(Default)]
pub(super) struct Facts {
    pub player: Option<Player>,
    /// The rows of each of the page's boards, as a stranger sees them.
    pub leaders: Vec<Arc<[ScoreRow]>>,
}

/// What the server remembers between pages, to spare the database.
#[derive(Default)]
pub(super) struct Memory {
    /// Held while the rows are fetched, so that a crowd asks the database once.
    top_rows: Mutex<HashMap<&'static str, TopRows>>,
    /// Counts this server's changes to the boards.
    pub changes: AtomicU64,
    database_is_away: AtomicBool,
}

struct TopRows {
    fetched: Instant,
    changes: u64,
    rows: Arc<[ScoreRow]>,
}

impl Facts {
    /// Once the database has failed, pages stop waiting for it until it is seen to be back.
    pub async fn gather(app: &App, page: &Page, visitor: &Visitor) -> Self {
        let is_away = &app.pages.facts.database_is_away;
        if is_away.load(SeqCst) {
            return Self::default();
        }
        let facts = tokio::time::timeout(health::PATIENCE, Self::fetch(app, page, visitor)).await;
        facts.ok().and_then(Result::ok).unwrap_or_else(|| {
            if !is_away.swap(true, SeqCst) {
                tokio::spawn(await_database(app.clone()));
            }
            Self::default()
        })
    }

    async fn fetch(app: &App, page: &Page, visitor: &Visitor) -> Result<Self, Problem> {
        let mut facts = Self { player: load::visiting_player(app, visitor).await?, leaders: Vec::new() };
        for (mode, _) in &page.leaders {
            facts.leaders.push(leaders(app, *mode).await?);
        }
        Ok(facts)
    }

    /// The player's id, if one of the rows is theirs.
    pub fn leader(&self) -> Option<&str> {
        let id = self.player.as_ref()?.id.as_str();
        self.leaders.iter().any(|rows| rows.iter().any(|row| row.player == id)).then_some(id)
    }

    pub fn show_leaders(&self, page: &mut Page) {
        let leader = self.leader();
        for ((_, shown), rows) in page.leaders.iter_mut().zip(&self.leaders) {
            *shown = rows.iter().map(|row| ScoreRow { mine: leader == Some(&row.player), ..row.clone() }).collect();
        }
    }
}

async fn await_database(app: App) {
    tracing::warn!("the database does not answer; pages go without scores and settings");
    while !health::database_answers(&app).await {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    app.pages.facts.database_is_away.store(false, SeqCst);
    tracing::info!("the database answers again");
}

async fn leaders(app: &App, mode: Mode) -> Result<Arc<[ScoreRow]>, Problem> {
    let mut kept = app.pages.facts.top_rows.lock().await;
    let changes = app.pages.facts.changes.load(SeqCst);
    if let Some(top) =
        kept.get(mode.name()).filter(|top| top.changes == changes && top.fetched.elapsed() < TOP_ROWS_LIFE)
    {
        return Ok(top.rows.clone());
    }
    let rows: Arc<[_]> = Box::pin(top_rows(&app.store, mode, TOP_ROWS, clock::now())).await?.into();
    kept.insert(mode.name(), TopRows { fetched: Instant::now(), changes, rows: rows.clone() });
    Ok(rows)
}
