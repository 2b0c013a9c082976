//! The leaderboards, the finished events and their replays, as they stand at the time of an export.

use std::borrow::Cow;

use anyhow::Result;
use brickfall_app::{
    model::{api::ScoreRow, route::Route, variant::Variant},
    pages::{Body, scores::Scores},
};
use brickfall_engine::Date;

use super::{events::Finished, replays::Replays};
use crate::{
    clock::{self, Millis},
    store::Store,
};

const ROWS: u32 = 100;

pub struct Snapshot {
    pub date: Date,
    boards: Vec<(Variant, Vec<ScoreRow>)>,
    events: Finished,
    /// A Daily that is still open has none.
    replays: Replays,
}

impl Snapshot {
    pub async fn take(store: &Store, modes: &[Variant], now: Millis) -> Result<Self> {
        let (mut boards, mut events, mut replays) = (Vec::new(), Finished::read(store, now).await?, Replays::default());
        for &mode in modes.iter().filter(|mode| mode.ranking().is_some()) {
            let mut rows = store.top_rows(mode, ROWS, now).await?;
            for row in &mut rows {
                replays.keep(store, &mut row.replay).await?;
                // An older database does not have the count.
                if let Some(page) = row.replay.as_ref().and_then(|id| replays.page(id)) {
                    row.bricks = page.tally.as_ref().map(|tally| tally.stats.bricks);
                }
            }
            boards.push((mode, rows));
        }
        for id in events.replays_mut() {
            replays.keep(store, id).await?;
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
        self.replays.routes().chain(self.events.routes())
    }

    /// The replays and the events' files for spreadsheets, by their paths.
    pub fn files(&self) -> impl Iterator<Item = (String, Cow<'_, [u8]>)> {
        let replays = self.replays.files().map(|(path, bytes)| (path, Cow::from(bytes)));
        replays.chain(self.events.files().map(|(path, text)| (path, text.into_bytes().into())))
    }

    pub fn body(&self, route: &Route) -> Option<Body> {
        match route {
            Route::Scores(mode, _) => Some(Body::Scores(Scores::snapshot(*mode, self.rows(*mode).to_vec(), self.date))),
            Route::Replay(id) => self.replays.page(id).cloned().map(Body::Replay),
            _ => self.events.body(route),
        }
    }
}
