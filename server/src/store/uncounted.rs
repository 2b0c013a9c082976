//! The games that were stored before the database noted each one's bricks.

use super::{Result, Store};

/// A replay can be half a megabyte.
const BATCH: i64 = 20;

impl Store {
    /// The ids and replays of the next few, in the order of their ids.
    pub async fn uncounted_games(&self, after: &str) -> Result<Vec<(String, Vec<u8>)>> {
        let query = sqlx::query_as(
            "SELECT id, bytes FROM games JOIN replays ON game = id WHERE bricks IS NULL AND id > $1 ORDER BY id LIMIT $2",
        );
        Ok(query.bind(after).bind(BATCH).fetch_all(self.readers()?).await?)
    }

    /// Each count comes after its game's id.
    pub async fn note_bricks(&self, counts: &[(String, u32)]) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        for (game, bricks) in counts {
            let query = sqlx::query("UPDATE games SET bricks = $1 WHERE id = $2");
            query.bind(i64::from(*bricks)).bind(game).execute(&mut *transaction).await?;
        }
        self.commit(transaction).await
    }
}
