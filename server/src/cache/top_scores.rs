//! The top scores that stand beside a game.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use brickfall_app::{
    model::{api::ScoreRow, variant::Variant},
    pages::TOP_ROWS,
};
use tokio::sync::Mutex;

use crate::{
    clock,
    store::{self, Store},
};

/// How soon the rows show a change that another process made.
const LIFE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct TopScores {
    /// Locked while rows are fetched, so that many requests at once make one query.
    by_mode: Mutex<HashMap<String, Fetched>>,
    /// Counts this server's changes to the leaderboards.
    changes: AtomicU64,
}

struct Fetched {
    at: Instant,
    changes: u64,
    rows: Arc<[ScoreRow]>,
}

impl TopScores {
    /// Makes the next page fetch its rows again. Call it after any change to a leaderboard.
    pub fn mark_stale(&self) {
        self.changes.fetch_add(1, SeqCst);
    }

    /// A mode's rows, as a stranger sees them.
    pub async fn of(&self, mode: Variant, store: &Store) -> store::Result<Arc<[ScoreRow]>> {
        let mut by_mode = self.by_mode.lock().await;
        let changes = self.changes.load(SeqCst);
        if let Some(fresh) = by_mode.get(mode.id()).filter(|last| last.changes == changes && last.at.elapsed() < LIFE) {
            return Ok(fresh.rows.clone());
        }
        let rows: Arc<[_]> = Box::pin(store.top_rows(mode, TOP_ROWS, clock::now())).await?.into();
        by_mode.insert(mode.id().to_owned(), Fetched { at: Instant::now(), changes, rows: rows.clone() });
        Ok(rows)
    }
}
