//! The leaderboards, the finished events and their replays, as they stand at the time of an export.

use std::{borrow::Cow, collections::BTreeMap};

use anyhow::Result;
use brickfall_app::{
    model::{api::ScoreRow, play::report::Tally, route::Route, variant::Variant},
    pages::{Body, replay::Replay, scores::Scores},
};
use brickfall_engine::Date;

use super::events::Finished;
use crate::{
    clock::{self, Millis},
    store::{Store, StoredReplay},
};

const ROWS: u32 = 100;

pub struct Snapshot {
    pub date: Date,
    boards: Vec<(Variant, Vec<ScoreRow>)>,
    events: Finished,
    replays: Replays,
}

/// Each with its figures, by its id. A Daily that is still open has none.
type Replays = BTreeMap<String, (StoredReplay, Option<Tally>)>;

impl Snapshot {
    pub async fn take(store: &Store, modes: &[Variant], now: Millis) -> Result<Self> {
        let (mut boards, mut events, mut replays) = (Vec::new(), Finished::read(store, now).await?, Replays::new());
        for &mode in modes.iter().filter(|mode| mode.ranking().is_some()) {
            let mut rows = store.top_rows(mode, ROWS, now).await?;
            for row in &mut rows {
                keep(store, &mut row.replay, &mut replays).await?;
                // An older database does not have the count.
                if let Some((_, tally)) = row.replay.as_ref().and_then(|id| replays.get(id)) {
                    row.bricks = tally.as_ref().map(|tally| tally.stats.bricks);
                }
            }
            boards.push((mode, rows));
        }
        for place in events.places_mut() {
            keep(store, &mut place.replay, &mut replays).await?;
        }
        Ok(Self { date: clock::date_at(now), boards, events, replays })
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn lists_events(&self) -> bool {
        self.events.has_public()
    }

    /// Whether a page is only for those who have been given its address.
    pub fn is_private(&self, route: &Route) -> bool {
        self.events.is_private(route)
    }

    pub fn rows(&self, mode: Variant) -> &[ScoreRow] {
        self.boards.iter().find(|(known, _)| *known == mode).map_or(&[], |(_, rows)| rows)
    }

    /// The pages that it adds to a site.
    pub fn routes(&self) -> impl Iterator<Item = Route> {
        self.replays.keys().cloned().map(Route::Replay).chain(self.events.routes())
    }

    /// The replays and the events' files for spreadsheets, by their paths.
    pub fn files(&self) -> impl Iterator<Item = (String, Cow<'_, [u8]>)> {
        let replays = self.replays.iter().map(|(id, (stored, _))| (replay_file(id), Cow::from(&stored.bytes)));
        replays.chain(self.events.files().map(|(path, text)| (path, text.into_bytes().into())))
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
            _ => self.events.body(route),
        }
    }
}

/// Adds the replay with this id, or takes the id away: a running server may have removed the game since its row was read.
async fn keep(store: &Store, id: &mut Option<String>, replays: &mut Replays) -> Result<()> {
    if let Some(known) = id.take()
        && let Some(stored) = store.replay(&known).await?
    {
        let tally = stored.tally();
        replays.insert(known.clone(), (stored, tally));
        *id = Some(known);
    }
    Ok(())
}

fn replay_file(id: &str) -> String {
    format!("replay/{id}.brickfall")
}
