//! Players: their devices, names, settings and bans.

use brickfall_app::model::settings::{Patch, Settings};
use sqlx::{AssertSqlSafe, FromRow, Row, any::AnyRow};

use super::{Error, Result, Store, Transaction, deletion, moderation};
use crate::{
    clock::Millis,
    players::{DeviceKey, Name},
    random,
};

pub(super) const MAX_SETTINGS_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub id: String,
    pub name: Option<String>,
    /// The settings document as stored. Most requests never need it parsed.
    pub document: String,
    pub banned: bool,
    pub has_recovery_code: bool,
    pub seen: Millis,
    /// Only [`Store::player_of`] looks this up, as each page needs it. For anyone else, ask [`Store::is_host`].
    pub is_host: bool,
}

impl Player {
    /// Whether the boards show this player.
    pub fn is_listed(&self) -> bool {
        self.name.is_some() && !self.banned
    }

    pub fn settings(&self) -> Settings {
        serde_json::from_str(&self.document).unwrap_or_default()
    }
}

impl FromRow<'_, AnyRow> for Player {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            document: row.try_get("settings")?,
            banned: row.try_get::<i64, _>("banned")? == 1,
            has_recovery_code: row.try_get::<Option<Vec<u8>>, _>("recovery")?.is_some(),
            seen: row.try_get("seen")?,
            is_host: false,
        })
    }
}

impl Store {
    pub async fn player(&self, id: &str) -> Result<Option<Player>> {
        if !random::is_id(id) {
            return Ok(None);
        }
        Ok(sqlx::query_as("SELECT * FROM players WHERE id = $1").bind(id).fetch_optional(self.readers()?).await?)
    }

    /// The players whose name is `name`, or differs from it only by case or by look-alike letters.
    pub async fn players_named_like(&self, name: &Name) -> Result<Vec<Player>> {
        let query = sqlx::query_as("SELECT * FROM players WHERE name_spelling = $1 OR name_shape = $2 ORDER BY id");
        Ok(query.bind(name.spelling()).bind(name.shape()).fetch_all(self.readers()?).await?)
    }

    /// Notes that a player is still around, which keeps a nameless one from being pruned.
    pub async fn mark_seen(&self, player: &str, now: Millis) -> Result<()> {
        sqlx::query("UPDATE players SET seen = $1 WHERE id = $2")
            .bind(now)
            .bind(player)
            .execute(self.writers()?)
            .await?;
        Ok(())
    }

    pub async fn change_settings(&self, device: &DeviceKey, patch: &Patch, now: Millis) -> Result<Settings> {
        let mut transaction = self.write_for(device).await?;
        let player = claim(&mut transaction, device, now).await?;
        let mut settings = player.settings();
        settings.merge(patch);
        let document = serde_json::to_string(&settings)?;
        if document.len() > MAX_SETTINGS_BYTES {
            return Err(Error::SettingsTooLarge);
        }
        let query = sqlx::query("UPDATE players SET settings = $1 WHERE id = $2");
        query.bind(document).bind(&player.id).execute(&mut *transaction).await?;
        self.commit(transaction).await?;
        Ok(settings)
    }

    /// A player names themselves.
    pub async fn choose_name(&self, device: &DeviceKey, name: &Name, now: Millis) -> Result<Player> {
        let mut transaction = self.write_alone().await?;
        let player = claim(&mut transaction, device, now).await?;
        if player.banned {
            return Err(Error::Banned);
        }
        if player.name != Some(name.to_string()) && moderation::is_locked(&mut transaction, &player.id).await? {
            return Err(Error::NameLocked);
        }
        set_name(&mut transaction, &player.id, name).await?;
        self.commit(transaction).await?;
        Ok(Player { name: Some(name.to_string()), ..player })
    }

    /// The host names a player.
    pub async fn rename(&self, player: &str, name: &Name) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        set_name(&mut transaction, player, name).await?;
        self.commit(transaction).await
    }

    pub async fn set_banned(&self, player: &str, banned: bool) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        let query = sqlx::query("UPDATE players SET banned = $1 WHERE id = $2");
        query.bind(i64::from(banned)).bind(player).execute(&mut *transaction).await?;
        relist(&mut transaction, player).await?;
        if !banned {
            deletion::finish(&mut transaction, player).await?;
        }
        self.commit(transaction).await
    }
}

/// Locks the device's player until the transaction ends, making one if this is its first save.
pub(super) async fn claim(transaction: &mut Transaction, device: &DeviceKey, now: Millis) -> Result<Player> {
    let known = sqlx::query_as(
        "UPDATE players SET seen = $1 WHERE id = (SELECT player FROM devices WHERE secret = $2) RETURNING *",
    );
    if let Some(player) = known.bind(now).bind(device.to_vec()).fetch_all(&mut **transaction).await?.pop() {
        return Ok(player);
    }
    let document = serde_json::to_string(&Settings::default())?;
    let player = Player { id: random::id(), document, seen: now, ..Player::default() };
    sqlx::query("INSERT INTO players (id, settings, banned, seen) VALUES ($1, $2, 0, $3)")
        .bind(&player.id)
        .bind(&player.document)
        .bind(now)
        .execute(&mut **transaction)
        .await?;
    add_device(transaction, device, &player.id, now).await?;
    Ok(player)
}

pub(super) async fn add_device(
    transaction: &mut Transaction,
    device: &DeviceKey,
    player: &str,
    now: Millis,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO devices (secret, player, added) VALUES ($1, $2, $3)
         ON CONFLICT (secret) DO UPDATE SET player = excluded.player, added = excluded.added",
    );
    query.bind(device.to_vec()).bind(player).bind(now).execute(&mut **transaction).await?;
    deletion::forget(transaction, device).await
}

pub(super) async fn set_name(transaction: &mut Transaction, player: &str, name: &Name) -> Result<()> {
    let renamed = sqlx::query("UPDATE players SET name = $1, name_spelling = $2, name_shape = $3 WHERE id = $4")
        .bind(name.to_string())
        .bind(name.spelling())
        .bind(name.shape())
        .bind(player)
        .execute(&mut **transaction)
        .await;
    match renamed {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Err(Error::NameTaken),
        Err(error) => Err(error.into()),
        Ok(_) => relist(transaction, player).await,
    }
}

/// Puts a player's bests and rating on the boards or takes them off, as the name and the ban now demand.
async fn relist(transaction: &mut Transaction, player: &str) -> Result<()> {
    for table in ["bests", "ratings"] {
        let statement = format!(
            "UPDATE {table} SET listed = 1 - listed WHERE player = $1
             AND listed <> (SELECT COUNT(*) FROM players WHERE id = $1 AND name IS NOT NULL AND banned = 0)"
        );
        sqlx::query(AssertSqlSafe(statement)).bind(player).execute(&mut **transaction).await?;
    }
    Ok(())
}
