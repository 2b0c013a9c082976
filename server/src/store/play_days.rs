//! Adding up each player's games by mode and day, so that totals stay true when old games are dropped.

use brickfall_app::model::variant::Variant;
use brickfall_engine::Date;

use super::{Result, Store, Transaction};
use crate::ranked::Game;

/// An `INSERT INTO play_days` of the given rows, in which a row is added to one that is there.
macro_rules! adding {
    ($rows:literal) => {
        concat!(
            "INSERT INTO play_days (player, mode, day, games, lines, time) ",
            $rows,
            " ON CONFLICT (player, mode, day) DO UPDATE SET games = play_days.games + excluded.games,
              lines = play_days.lines + excluded.lines, time = play_days.time + excluded.time"
        )
    };
}

/// A player's games of one mode and day, added up.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayDay {
    pub mode: Variant,
    pub date: Date,
    pub games: u64,
    pub lines: u64,
    /// Milliseconds of play.
    pub time: u64,
}

impl Store {
    /// All of a player's, the earliest first.
    pub async fn play_days(&self, player: &str) -> Result<Vec<PlayDay>> {
        let query =
            sqlx::query_as("SELECT mode, day, games, lines, time FROM play_days WHERE player = $1 ORDER BY day, mode");
        let rows: Vec<(String, i64, i64, i64, i64)> = query.bind(player).fetch_all(self.readers()?).await?;
        let days = rows.into_iter().filter_map(|(mode, day, games, lines, time)| {
            let (mode, date) = (Variant::from_id(&mode)?, Date::from_days(day as u32));
            Some(PlayDay { mode, date, games: games as u64, lines: lines as u64, time: time as u64 })
        });
        Ok(days.collect())
    }
}

/// Counts a game that has just been stored.
pub(super) async fn add(transaction: &mut Transaction, game: &Game) -> Result<()> {
    let query = sqlx::query(adding!("SELECT player, mode, day, 1, lines, time FROM games WHERE id = $1"));
    query.bind(&game.id).execute(&mut **transaction).await?;
    Ok(())
}

/// Takes out a game of `player` that the host is about to remove.
pub(super) async fn subtract(transaction: &mut Transaction, player: &str, game: &str) -> Result<()> {
    let query = sqlx::query(adding!("SELECT player, mode, day, -1, -lines, -time FROM games WHERE id = $1"));
    query.bind(game).execute(&mut **transaction).await?;
    let emptied = sqlx::query("DELETE FROM play_days WHERE player = $1 AND games <= 0");
    emptied.bind(player).execute(&mut **transaction).await?;
    Ok(())
}

/// Adds one player's days to another's.
pub(super) async fn inherit(transaction: &mut Transaction, from: &str, into: &str) -> Result<()> {
    let query = sqlx::query(adding!("SELECT $1, mode, day, games, lines, time FROM play_days WHERE player = $2"));
    query.bind(into).bind(from).execute(&mut **transaction).await?;
    Ok(())
}
