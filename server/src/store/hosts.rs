//! Hosts, and the links that make them.

use brickfall_app::model::console::Deed;
use sqlx::{FromRow, Row};

use super::{
    Error, Player, Result, Store, Transaction,
    players::{claim, set_name},
};
use crate::{
    clock::Millis,
    players::{DeviceKey, HostLink, Name},
    random,
};

impl Store {
    pub async fn add_host_link(&self, link: &HostLink, now: Millis) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        sqlx::query("DELETE FROM host_links WHERE expires <= $1").bind(now).execute(&mut *transaction).await?;
        let query = sqlx::query("INSERT INTO host_links (secret, expires) VALUES ($1, $2)");
        query.bind(link.hash()).bind(now + HostLink::LIFE).execute(&mut *transaction).await?;
        self.commit(transaction).await
    }

    /// Whether a link would work. Asking does not spend it.
    pub async fn is_host_link(&self, link: &HostLink, now: Millis) -> Result<bool> {
        let query = sqlx::query("SELECT expires FROM host_links WHERE secret = $1 AND expires > $2");
        Ok(query.bind(link.hash()).bind(now).fetch_optional(self.readers()?).await?.is_some())
    }

    /// Spends a link, and makes the device's player a host, who takes `name` if they have none. It gives their id, or
    /// none if the link is unknown, used or too old.
    pub async fn become_host(
        &self,
        device: &DeviceKey,
        link: &HostLink,
        name: Option<&Name>,
        now: Millis,
    ) -> Result<Option<String>> {
        let mut transaction = self.write_alone().await?;
        let spent = sqlx::query("DELETE FROM host_links WHERE secret = $1 AND expires > $2");
        if spent.bind(link.hash()).bind(now).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(None);
        }
        let player = claim(&mut transaction, device, now).await?;
        if player.banned {
            return Err(Error::Banned);
        }
        if let Some(name) = name.filter(|_| player.name.is_none()) {
            set_name(&mut transaction, &player.id, name).await?;
        }
        let query = sqlx::query("INSERT INTO hosts (player, since) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        query.bind(&player.id).bind(now).execute(&mut *transaction).await?;
        self.commit(transaction).await?;
        Ok(Some(player.id))
    }

    /// False for a host who is banned, until the ban is lifted.
    pub async fn is_host(&self, player: &str) -> Result<bool> {
        let query = sqlx::query("SELECT since FROM hosts JOIN players ON id = player WHERE id = $1 AND banned = 0");
        Ok(query.bind(player).fetch_optional(self.readers()?).await?.is_some())
    }

    /// Each with the time when they became one, the earliest first.
    pub async fn hosts(&self) -> Result<Vec<(Player, Millis)>> {
        let query = sqlx::query("SELECT players.*, since FROM hosts JOIN players ON id = player ORDER BY since, id");
        let rows = query.fetch_all(self.readers()?).await?;
        rows.iter().map(|row| Ok((Player::from_row(row)?, row.try_get("since")?))).collect()
    }

    /// False if the player was no host.
    pub async fn revoke_host(&self, player: &str) -> Result<bool> {
        let mut transaction = self.write_alone().await?;
        let revoked =
            sqlx::query("DELETE FROM hosts WHERE player = $1").bind(player).execute(&mut *transaction).await?;
        self.commit(transaction).await?;
        Ok(revoked.rows_affected() == 1)
    }
}

/// A host who recovers their own player on this device stays a host. The log shows who that has made one.
pub(super) async fn inherit(transaction: &mut Transaction, from: &str, into: &str, now: Millis) -> Result<()> {
    let query = sqlx::query("INSERT INTO hosts SELECT $1, since FROM hosts WHERE player = $2 ON CONFLICT DO NOTHING");
    if query.bind(into).bind(from).execute(&mut **transaction).await?.rows_affected() == 1 {
        let act = sqlx::query("INSERT INTO acts VALUES ($1, $2, 0, $3, $4, $3, NULL, '')");
        act.bind(random::id()).bind(now).bind(into).bind(Deed::BecomeHost.name()).execute(&mut **transaction).await?;
    }
    Ok(())
}
