//! The stored games and matches that an export's pages link to.

use std::collections::BTreeMap;

use anyhow::Result;
use brickfall_app::{
    model::route::Route,
    pages::replay::{Duel, Replay},
};

use crate::{
    clock,
    store::{Store, StoredMatch},
};

/// Each as its page and its file, by its id.
#[derive(Default)]
pub(super) struct Replays(BTreeMap<String, (Replay, Vec<u8>)>);

impl Replays {
    /// Adds the one with this id, or takes the id away: a running server may have removed it since its row was read.
    pub async fn keep(&mut self, store: &Store, id: &mut Option<String>) -> Result<()> {
        if let Some(known) = id.take()
            && let Some(found) = read(store, &known).await?
        {
            self.0.insert(known.clone(), found);
            *id = Some(known);
        }
        Ok(())
    }

    pub fn page(&self, id: &str) -> Option<&Replay> {
        self.0.get(id).map(|(page, _)| page)
    }

    pub fn routes(&self) -> impl Iterator<Item = Route> {
        self.0.keys().cloned().map(Route::Replay)
    }

    /// By their paths.
    pub fn files(&self) -> impl Iterator<Item = (String, &[u8])> {
        self.0.iter().map(|(id, (_, bytes))| (path(id), bytes.as_slice()))
    }
}

async fn read(store: &Store, id: &str) -> Result<Option<(Replay, Vec<u8>)>> {
    let page = Replay { file: Some(path(id)), ..Replay::default() };
    if let Some(stored) = store.replay(id).await? {
        let (tally, game) = (stored.tally(), Some((&stored.game).into()));
        return Ok(Some((Replay { player: stored.player.name, game, tally, ..page }, stored.bytes)));
    }
    let Some(stored) = store.match_for(id, None).await? else { return Ok(None) };
    let bytes = store.match_file(&stored).await?;
    let StoredMatch { played, names, wins, .. } = stored;
    Ok(bytes.map(|bytes| (Replay { duel: Some(Duel { date: clock::date_at(played), names, wins }), ..page }, bytes)))
}

fn path(id: &str) -> String {
    format!("replay/{id}.brickfall")
}
