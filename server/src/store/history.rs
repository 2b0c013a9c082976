//! What one player has played.

use super::{Result, Store, boards, boards::Rank};
use crate::ranked::{Game, Leaderboard};

impl Store {
    /// Every game that is kept of a player, the latest first.
    pub async fn games_of(&self, player: &str) -> Result<Vec<Game>> {
        let query = sqlx::query_as("SELECT * FROM games WHERE player = $1 ORDER BY played DESC, id DESC");
        Ok(query.bind(player).fetch_all(&self.readers).await?)
    }

    /// A player's rank on a board, if it shows them.
    pub async fn rank_of(&self, board: &Leaderboard, player: &str) -> Result<Option<Rank>> {
        let connection = &mut *self.readers.acquire().await?;
        match boards::best(connection, board, player).await? {
            Some((place, true)) => Ok(Some(boards::rank(connection, board, &place).await?)),
            _ => Ok(None),
        }
    }
}
