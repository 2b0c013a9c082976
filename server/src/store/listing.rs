//! A leaderboard's rows as the API and the pages show them.

use brickfall_app::model::{
    api::{self, ScoreRow},
    route::Period,
    variant::Variant,
};

use super::{Result, Slice, Store, boards::Entry};
use crate::{
    clock::{self, Millis},
    ranked::{Leaderboard, is_hidden},
};

impl Slice {
    /// `viewer` is the id of the player who asks.
    pub fn listing(self, viewer: Option<&str>, now: Millis) -> api::Leaderboard {
        let rows = self.entries.into_iter().zip(self.first.number..).map(|(Entry { player, name, game }, rank)| {
            let mine = viewer == Some(&player);
            ScoreRow {
                rank,
                approximate: self.first.approximate,
                name,
                player,
                score: game.score,
                lines: game.lines,
                time: game.time,
                bricks: game.bricks,
                date: game.date.to_string(),
                replay: (mine || !is_hidden(&game, now)).then_some(game.id),
                mine,
            }
        });
        api::Leaderboard { rows: rows.collect(), next: self.next.map(|place| place.to_string()) }
    }
}

impl Store {
    /// The best games of all time, or of today for Daily, as a stranger sees them.
    pub async fn top_rows(&self, mode: Variant, limit: u32, now: Millis) -> Result<Vec<ScoreRow>> {
        let board = Leaderboard::new(mode, Period::All, clock::date_at(now));
        Ok(self.page(&board, None, limit).await?.listing(None, now).rows)
    }
}
