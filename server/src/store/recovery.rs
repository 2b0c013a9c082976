//! Bringing a player to another device.

use super::{
    Error, Player, Result, Store, Transaction, attempts, bests, deletion, hosts, matches, moderation, play_days,
    players::{add_device, claim, set_name},
    ratings, seeds,
};
use crate::{
    clock::Millis,
    players::{DeviceKey, Name, RecoveryCode},
};

/// Beyond this many, the device that was added first has to recover again.
const MOST_DEVICES: i64 = 20;

/// What becomes of the player that a device stood for before a recovery.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LocalPlayer {
    /// All that they have goes to the code's player.
    Merge,
    /// They lose only this device.
    Keep,
}

impl Store {
    /// Makes `code` the player's one recovery code.
    pub async fn set_recovery_code(&self, device: &DeviceKey, code: &RecoveryCode, now: Millis) -> Result<()> {
        let mut transaction = self.write_for(device).await?;
        let player = claim(&mut transaction, device, now).await?;
        let query = sqlx::query("UPDATE players SET recovery = $1 WHERE id = $2");
        query.bind(code.hash()).bind(&player.id).execute(&mut *transaction).await?;
        self.commit(transaction).await
    }

    /// Frees a device for a new player.
    pub async fn remove_device(&self, device: &DeviceKey) -> Result<()> {
        let mut transaction = self.write_for(device).await?;
        sqlx::query("DELETE FROM devices WHERE secret = $1").bind(device.to_vec()).execute(&mut *transaction).await?;
        deletion::forget(&mut transaction, device).await?;
        self.commit(transaction).await
    }

    /// Gives the device to the code's player.
    pub async fn recover(
        &self,
        device: &DeviceKey,
        code: &RecoveryCode,
        fate: LocalPlayer,
        now: Millis,
    ) -> Result<Player> {
        let mut transaction = self.write_alone().await?;
        let owner = sqlx::query_as("SELECT * FROM players WHERE recovery = $1").bind(code.hash());
        let owner: Player = owner.fetch_optional(&mut *transaction).await?.ok_or(Error::UnknownCode)?;
        let local = sqlx::query_as("SELECT players.* FROM devices JOIN players ON id = player WHERE secret = $1");
        let local: Option<Player> = local.bind(device.to_vec()).fetch_optional(&mut *transaction).await?;
        // A merge would carry games out of a ban, or into one.
        if fate == LocalPlayer::Merge
            && let Some(local) = local.filter(|local| local.id != owner.id && !local.banned && !owner.banned)
        {
            merge(&mut transaction, &local, &owner, now).await?;
        }
        add_device(&mut transaction, device, &owner.id, now).await?;
        let oldest = sqlx::query(
            "DELETE FROM devices WHERE player = $1
             AND secret NOT IN (SELECT secret FROM devices WHERE player = $1 ORDER BY added DESC LIMIT $2)",
        );
        oldest.bind(&owner.id).bind(MOST_DEVICES).execute(&mut *transaction).await?;
        let player = claim(&mut transaction, device, now).await?;
        self.commit(transaction).await?;
        Ok(player)
    }
}

/// Moves all that `from` has to `into`, who keeps their own settings, and their name if they have one and
/// the other's is not locked.
async fn merge(transaction: &mut Transaction, from: &Player, into: &Player, now: Millis) -> Result<()> {
    for statement in [
        "UPDATE games SET player = $1 WHERE player = $2",
        "UPDATE devices SET player = $1 WHERE player = $2",
        "UPDATE acts SET host = $1 WHERE host = $2",
        "UPDATE acts SET player = $1 WHERE player = $2",
        "UPDATE spent SET player = $1 WHERE player = $2",
    ] {
        sqlx::query(statement).bind(&into.id).bind(&from.id).execute(&mut **transaction).await?;
    }
    bests::inherit(transaction, &from.id, into).await?;
    hosts::inherit(transaction, &from.id, &into.id, now).await?;
    play_days::inherit(transaction, &from.id, &into.id).await?;
    attempts::inherit(transaction, &from.id, into, now).await?;
    seeds::inherit(transaction, &from.id, &into.id).await?;
    ratings::inherit(transaction, &from.id, into).await?;
    matches::inherit(transaction, &from.id, &into.id, now).await?;
    let takes_name = moderation::inherit_lock(transaction, &from.id, &into.id).await? || into.name.is_none();
    sqlx::query("DELETE FROM players WHERE id = $1").bind(&from.id).execute(&mut **transaction).await?;
    match from.name.as_deref().map(str::parse::<Name>) {
        Some(Ok(name)) if takes_name => set_name(transaction, &into.id, &name).await,
        _ => Ok(()),
    }
}
