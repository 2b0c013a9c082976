//! Deleting what nothing shows any more. It goes in batches, so that games are saved in between.

use super::{Result, Store, games::trim};
use crate::{
    clock::{DAY, Millis},
    ranked::Leaderboard,
};

const NAMELESS_LIFE: Millis = 90 * DAY;
/// How many rows of a closed Daily board are kept for good.
const DAILY_ROWS: i64 = 100;
const BATCH: i64 = 200;

impl Store {
    /// Any number of servers may do this at once. Players keep their `recent` latest games.
    pub async fn prune(&self, recent: u32, now: Millis) -> Result<()> {
        let spent = "DELETE FROM spent WHERE ticket IN (SELECT ticket FROM spent WHERE expires < $1 LIMIT $2)";
        self.delete_before(spent, now).await?;
        let idle = "DELETE FROM players
                    WHERE id IN (SELECT id FROM players WHERE name IS NULL AND seen < $1 LIMIT $2)";
        self.delete_before(idle, now - NAMELESS_LIFE).await?;
        self.archive_dailies(now).await?;
        while self.clear_closed_boards(recent, now).await? {}
        Ok(())
    }

    async fn delete_before(&self, statement: &'static str, time: Millis) -> Result<()> {
        loop {
            let mut transaction = self.write_alone().await?;
            let deleted = sqlx::query(statement).bind(time).bind(BATCH).execute(&mut *transaction).await?;
            transaction.commit().await?;
            if deleted.rows_affected() == 0 {
                return Ok(());
            }
        }
    }

    /// Exempts the top of each closed Daily board from expiry.
    async fn archive_dailies(&self, now: Millis) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        let closed = sqlx::query_scalar("SELECT DISTINCT board FROM bests WHERE expires <= $1 AND board LIKE $2");
        let closed: Vec<String> = closed.bind(now).bind(Leaderboard::DAILY_KEYS).fetch_all(&mut *transaction).await?;
        for board in closed {
            let top = sqlx::query(
                "UPDATE bests SET expires = NULL WHERE game IN (
                     SELECT game FROM bests WHERE board = $1 AND listed = 1 ORDER BY sort, played, game LIMIT $2
                 )",
            );
            top.bind(board).bind(DAILY_ROWS).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Deletes a batch of closed boards' rows, and the games that only they kept. False if none was left.
    async fn clear_closed_boards(&self, recent: u32, now: Millis) -> Result<bool> {
        let mut transaction = self.write_alone().await?;
        let cleared = sqlx::query_scalar(
            "DELETE FROM bests WHERE (player, board) IN (SELECT player, board FROM bests WHERE expires <= $1 LIMIT $2)
             RETURNING player",
        );
        let players: Vec<String> = cleared.bind(now).bind(BATCH).fetch_all(&mut *transaction).await?;
        for player in &players {
            trim(&mut transaction, player, recent).await?;
        }
        transaction.commit().await?;
        Ok(!players.is_empty())
    }
}
