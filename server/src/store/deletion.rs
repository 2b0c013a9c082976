//! A player deleting themselves, and how their other devices learn of it.

use super::{Result, Store, Transaction, matches};
use crate::{clock::Millis, players::DeviceKey};

impl Store {
    /// Deletes the device's player with every game, replay, rating, setting and device. Their rivals keep
    /// their matches, without the name. A banned player's name stays taken.
    pub async fn delete_player(&self, device: &DeviceKey, now: Millis) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        let player = sqlx::query_scalar("SELECT player FROM devices WHERE secret = $1").bind(device.to_vec());
        let Some(player): Option<String> = player.fetch_optional(&mut *transaction).await? else { return Ok(()) };
        let marks = sqlx::query("INSERT INTO deleted_devices SELECT secret, $1 FROM devices WHERE player = $2");
        marks.bind(now).bind(&player).execute(&mut *transaction).await?;
        matches::trim(&mut transaction, &player, 0).await?;
        for statement in [
            "UPDATE acts SET detail = '' WHERE player = $1",
            "DELETE FROM players WHERE id = $1 AND (banned = 0 OR name IS NULL)",
            // The rest finds rows only if that left the player, and empties them of all but the name.
            "DELETE FROM devices WHERE player = $1",
            "DELETE FROM hosts WHERE player = $1",
            "DELETE FROM locked_names WHERE player = $1",
            "UPDATE acts SET host = NULL WHERE host = $1",
            "DELETE FROM games WHERE player = $1",
            "DELETE FROM entrants WHERE player = $1",
            "DELETE FROM play_days WHERE player = $1",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM rating_days WHERE player = $1",
            "DELETE FROM heirs WHERE heir = $1",
            "UPDATE seats SET player = NULL WHERE player = $1",
            "UPDATE seeds SET player = NULL WHERE player = $1",
            "UPDATE spent SET player = NULL WHERE player = $1",
            "UPDATE players SET settings = '{}', recovery = NULL, seen = 0 WHERE id = $1",
        ] {
            sqlx::query(statement).bind(&player).execute(&mut *transaction).await?;
        }
        self.commit(transaction).await
    }

    /// Whether the last player that the device stood for has deleted themselves.
    pub async fn was_deleted(&self, device: &DeviceKey) -> Result<bool> {
        let query = sqlx::query("SELECT deleted FROM deleted_devices WHERE secret = $1");
        Ok(query.bind(device.to_vec()).fetch_optional(self.readers()?).await?.is_some())
    }
}

/// Drops the mark of a device that has moved on to another player.
pub(super) async fn forget(transaction: &mut Transaction, device: &DeviceKey) -> Result<()> {
    let query = sqlx::query("DELETE FROM deleted_devices WHERE secret = $1");
    query.bind(device.to_vec()).execute(&mut **transaction).await?;
    Ok(())
}

/// Frees the name of a player who has nothing else left, as one who deleted themselves under a ban.
pub(super) async fn finish(transaction: &mut Transaction, player: &str) -> Result<()> {
    let query = sqlx::query(
        "DELETE FROM players WHERE id = $1 AND recovery IS NULL
         AND NOT EXISTS (SELECT 1 FROM devices WHERE player = $1) AND NOT EXISTS (SELECT 1 FROM games WHERE player = $1)
         AND NOT EXISTS (SELECT 1 FROM seats WHERE player = $1)",
    );
    query.bind(player).execute(&mut **transaction).await?;
    Ok(())
}
