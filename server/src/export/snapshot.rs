//! The leaderboards and their replays, as they stand at the time of an export.

use std::collections::BTreeMap;

use anyhow::Result;
use brickfall_app::{
    model::{api::ScoreRow, play::report::Tally, route::Route, variant::Variant},
    pages::{Body, replay::Replay, scores::Scores},
};
use brickfall_engine::Date;

use crate::{
    clock::{self, Millis},
    store::{Store, StoredReplay},
};

const ROWS: u32 = 100;

pub struct Snapshot {
    pub date: Date,
    boards: Vec<(Variant, Vec<ScoreRow>)>,
    /// Each with its figures, by its id. A Daily that is still open has none.
    replays: BTreeMap<String, (StoredReplay, Option<Tally>)>,
}

impl Snapshot {
    pub async fn take(store: &Store, modes: &[Variant], now: Millis) -> Result<Self> {
        let mut snapshot = Self { date: clock::date_at(now), boards: Vec::new(), replays: BTreeMap::new() };
        for &mode in modes.iter().filter(|mode| mode.ranking().is_some()) {
            let mut rows = store.top_rows(mode, ROWS, now).await?;
            for row in &mut rows {
                // A running server may have removed the game since the board was read.
                if let Some(id) = row.replay.take()
                    && let Some(stored) = store.replay(&id).await?
                {
                    let tally = stored.tally();
                    // An older database does not have the count.
                    row.bricks = tally.as_ref().map(|tally| tally.stats.bricks);
                    snapshot.replays.insert(id.clone(), (stored, tally));
                    row.replay = Some(id);
                }
            }
            snapshot.boards.push((mode, rows));
        }
        Ok(snapshot)
    }

    pub fn rows(&self, mode: Variant) -> &[ScoreRow] {
        self.boards.iter().find(|(known, _)| *known == mode).map_or(&[], |(_, rows)| rows)
    }

    /// The pages that it adds to a site.
    pub fn routes(&self) -> impl Iterator<Item = Route> {
        self.replays.keys().cloned().map(Route::Replay)
    }

    /// The replay files, by their paths.
    pub fn files(&self) -> impl Iterator<Item = (String, &[u8])> {
        self.replays.iter().map(|(id, (stored, _))| (replay_file(id), stored.bytes.as_slice()))
    }

    pub fn body(&self, route: &Route) -> Option<Body> {
        match route {
            Route::Scores(mode, _) => Some(Body::Scores(Scores::snapshot(*mode, self.rows(*mode).to_vec(), self.date))),
            Route::Replay(id) => {
                let (stored, tally) = self.replays.get(id)?;
                let (player, game) = (stored.player.name.clone(), Some((&stored.game).into()));
                Some(Body::Replay(Replay {
                    duel: None,
                    file: Some(replay_file(id)),
                    player,
                    game,
                    tally: tally.clone(),
                    opens: None,
                }))
            }
            _ => None,
        }
    }
}

fn replay_file(id: &str) -> String {
    format!("replay/{id}.brickfall")
}
