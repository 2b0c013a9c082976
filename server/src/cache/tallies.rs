//! The figures of stored games. Working them out plays the whole replay, and they never change.

use std::sync::Arc;

use brickfall_app::model::play::report::Tally;
use quick_cache::sync::Cache;
use tokio::sync::Mutex;

use crate::{http::Problem, store::StoredReplay};

const GAMES: usize = 1024;

pub struct Tallies {
    by_game: Cache<String, Option<Tally>>,
    /// Held while a replay is played, so that readers take at most one core from the referee.
    turn: Arc<Mutex<()>>,
}

impl Default for Tallies {
    fn default() -> Self {
        Self { by_game: Cache::new(GAMES), turn: Arc::default() }
    }
}

impl Tallies {
    pub async fn of(&self, stored: StoredReplay) -> Result<Option<Tally>, Problem> {
        let id = stored.game.id.clone();
        let miss = async {
            let turn = self.turn.clone().lock_owned().await;
            let counting = tokio::task::spawn_blocking(move || {
                let _turn = turn;
                stored.tally()
            });
            Ok(counting.await?)
        };
        self.by_game.get_or_insert_async(&id, miss).await
    }
}
