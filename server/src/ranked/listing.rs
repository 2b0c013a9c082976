//! A board's rows as the API and the pages show them.

use brickfall_app::model::{
    api::{Leaderboard, ScoreRow},
    route::Period,
};
use brickfall_engine::Mode;

use super::{Board, is_hidden};
use crate::{
    clock::{self, Millis},
    store::{self, Entry, Slice, Store},
};

/// `viewer` is the id of the player who asks.
pub fn listing(slice: Slice, viewer: Option<&str>, now: Millis) -> Leaderboard {
    let rows = slice.entries.into_iter().zip(slice.first.number..).map(|(Entry { player, name, game }, rank)| {
        let mine = viewer == Some(&player);
        ScoreRow {
            rank,
            approximate: slice.first.approximate,
            name,
            player,
            score: game.score,
            lines: game.lines,
            time: game.time,
            date: game.date.to_string(),
            replay: (mine || !is_hidden(&game, now)).then_some(game.id),
            mine,
        }
    });
    Leaderboard { rows: rows.collect(), next: slice.next.map(|place| place.to_string()) }
}

/// The best games of all time, or of today for Daily, as a stranger sees them.
pub async fn top_rows(store: &Store, mode: Mode, limit: u32, now: Millis) -> store::Result<Vec<ScoreRow>> {
    let board = Board::new(mode, Period::All, clock::date_at(now));
    Ok(listing(store.page(&board, None, limit).await?, None, now).rows)
}
