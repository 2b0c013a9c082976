//! Deleting what nothing shows any more. It goes in batches, so that games are saved in between.

use super::{Result, Store, games::trim};
use crate::{
    clock::{DAY, Millis},
    ranked::Leaderboard,
};

const NAMELESS_LIFE: Millis = 90 * DAY;
/// As long as a cookie lasts without a visit.
const DELETED_DEVICE_LIFE: Millis = 400 * DAY;
/// Longer than a school year.
const ACT_LIFE: Millis = 400 * DAY;
/// Longer than any match.
const HEIR_LIFE: Millis = DAY;
/// How many rows of a closed Daily board are kept for good.
const DAILY_ROWS: i64 = 100;
const BATCH: i64 = 200;

impl Store {
    /// Any number of servers may do this at once. Players keep their `recent` latest games.
    pub async fn prune(&self, recent: u32, now: Millis) -> Result<()> {
        let spent = "DELETE FROM spent WHERE ticket IN (SELECT ticket FROM spent WHERE expires < $1 LIMIT $2)";
        self.delete_before(spent, now).await?;
        let idle = "DELETE FROM players WHERE id IN (
                        SELECT id FROM players
                        WHERE name IS NULL AND seen < $1 AND id NOT IN (SELECT player FROM hosts) LIMIT $2
                    )";
        self.delete_before(idle, now - NAMELESS_LIFE).await?;
        let deleted = "DELETE FROM deleted_devices
                       WHERE secret IN (SELECT secret FROM deleted_devices WHERE deleted < $1 LIMIT $2)";
        self.delete_before(deleted, now - DELETED_DEVICE_LIFE).await?;
        let matches = "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE expires < $1 LIMIT $2)";
        self.delete_before(matches, now).await?;
        let heirs = "DELETE FROM heirs WHERE player IN (SELECT player FROM heirs WHERE merged < $1 LIMIT $2)";
        self.delete_before(heirs, now - HEIR_LIFE).await?;
        let acts = "DELETE FROM acts WHERE id IN (SELECT id FROM acts WHERE done < $1 LIMIT $2)";
        self.delete_before(acts, now - ACT_LIFE).await?;
        self.archive_dailies(now).await?;
        while self.clear_closed_boards(recent, now).await? {}
        Ok(())
    }

    async fn delete_before(&self, statement: &'static str, time: Millis) -> Result<()> {
        loop {
            let mut transaction = self.write_alone().await?;
            let deleted = sqlx::query(statement).bind(time).bind(BATCH).execute(&mut *transaction).await?;
            self.commit(transaction).await?;
            if deleted.rows_affected() == 0 {
                return Ok(());
            }
        }
    }

    /// Exempts the top of each closed Daily board from expiry, with the rows that would join it if
    /// their players took a name or were unbanned.
    async fn archive_dailies(&self, now: Millis) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        let closed = sqlx::query_scalar("SELECT DISTINCT board FROM bests WHERE expires <= $1 AND board LIKE $2");
        let closed: Vec<String> = closed.bind(now).bind(Leaderboard::DAILY_KEYS).fetch_all(&mut *transaction).await?;
        let listed = "UPDATE bests SET expires = NULL WHERE game IN (
                          SELECT game FROM bests WHERE board = $1 AND listed = 1 ORDER BY sort, played, game LIMIT $2
                      )";
        let unlisted = "WITH last_kept AS (
                            SELECT sort, played, game FROM bests WHERE board = $1 AND listed = 1
                            ORDER BY sort, played, game LIMIT 1 OFFSET $2 - 1
                        )
                        UPDATE bests SET expires = NULL WHERE game IN (
                            SELECT game FROM bests AS own WHERE board = $1 AND listed = 0 AND NOT EXISTS (
                                SELECT 1 FROM last_kept WHERE (sort, played, game) < (own.sort, own.played, own.game)
                            )
                            ORDER BY sort, played, game LIMIT $2
                        )";
        for board in closed {
            for statement in [listed, unlisted] {
                sqlx::query(statement).bind(&board).bind(DAILY_ROWS).execute(&mut *transaction).await?;
            }
        }
        self.commit(transaction).await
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
        self.commit(transaction).await?;
        Ok(!players.is_empty())
    }
}
