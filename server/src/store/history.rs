//! What one player has played.

use brickfall_app::model::variant::Variant;

use super::{Result, Store, boards, boards::Rank};
use crate::ranked::{Game, Leaderboard};

impl Store {
    /// Every game that is kept of a player, the latest first.
    pub async fn games_of(&self, player: &str) -> Result<Vec<Game>> {
        let query = sqlx::query_as("SELECT * FROM games WHERE player = $1 ORDER BY played DESC, id DESC");
        Ok(query.bind(player).fetch_all(self.readers()?).await?)
    }

    /// A player's latest games under a mode's present rules and outside events, the latest first.
    pub async fn latest_games(&self, player: &str, mode: Variant, limit: u32) -> Result<Vec<Game>> {
        let query = sqlx::query_as(
            "SELECT * FROM games WHERE player = $1 AND mode = $2 AND version = $3 AND event IS NULL
             ORDER BY played DESC, id DESC LIMIT $4",
        );
        let query = query.bind(player).bind(mode.id()).bind(i64::from(mode.version())).bind(i64::from(limit));
        Ok(query.fetch_all(self.readers()?).await?)
    }

    /// A player's best game on a board, whether or not the board shows them.
    pub async fn best_game(&self, board: &Leaderboard, player: &str) -> Result<Option<Game>> {
        let query =
            sqlx::query_as("SELECT games.* FROM bests JOIN games ON id = game WHERE bests.player = $1 AND board = $2");
        Ok(query.bind(player).bind(board.key()).fetch_optional(self.readers()?).await?)
    }

    /// A player's rank on a board, if it shows them.
    pub async fn rank_of(&self, board: &Leaderboard, player: &str) -> Result<Option<Rank>> {
        let connection = &mut *self.readers()?.acquire().await?;
        match boards::best(connection, board, player).await? {
            Some((place, true)) => Ok(Some(boards::rank(connection, board, &place).await?)),
            _ => Ok(None),
        }
    }
}
