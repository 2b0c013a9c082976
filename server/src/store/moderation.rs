//! Finding players for a host, and locking their names.

use sqlx::AnyConnection;

use super::{Player, Result, Store, Transaction, players::set_name};
use crate::players::Name;

impl Store {
    /// The players whose name holds `part`, whatever its case or look. The closest come first.
    pub async fn search_players(&self, part: &Name, limit: u32) -> Result<Vec<Player>> {
        let pattern = |key: String| format!("%{}%", key.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
        let query = sqlx::query_as(
            "SELECT * FROM players WHERE name_spelling LIKE $1 ESCAPE '!' OR name_shape LIKE $2 ESCAPE '!'
             ORDER BY LENGTH(name), seen DESC, id LIMIT $3",
        );
        let query = query.bind(pattern(part.spelling())).bind(pattern(part.shape())).bind(i64::from(limit));
        Ok(query.fetch_all(self.readers()?).await?)
    }

    /// The named players who were here last.
    pub async fn latest_players(&self, limit: u32) -> Result<Vec<Player>> {
        let query = sqlx::query_as("SELECT * FROM players WHERE name IS NOT NULL ORDER BY seen DESC, id LIMIT $1");
        Ok(query.bind(i64::from(limit)).fetch_all(self.readers()?).await?)
    }

    pub async fn is_name_locked(&self, player: &str) -> Result<bool> {
        is_locked(&mut *self.readers()?.acquire().await?, player).await
    }

    /// A host names a player. It is one change, so that the player cannot get in before the lock.
    pub async fn impose_name(&self, player: &str, name: &Name, is_locked: bool) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        set_name(&mut transaction, player, name).await?;
        set_locked(&mut transaction, player, is_locked).await?;
        self.commit(transaction).await
    }

    pub async fn unlock_name(&self, player: &str) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        set_locked(&mut transaction, player, false).await?;
        self.commit(transaction).await
    }
}

pub(super) async fn is_locked(connection: &mut AnyConnection, player: &str) -> Result<bool> {
    let query = sqlx::query("SELECT player FROM locked_names WHERE player = $1");
    Ok(query.bind(player).fetch_optional(connection).await?.is_some())
}

async fn set_locked(transaction: &mut Transaction, player: &str, is_locked: bool) -> Result<()> {
    let statement = match is_locked {
        true => "INSERT INTO locked_names SELECT id FROM players WHERE id = $1 ON CONFLICT DO NOTHING",
        false => "DELETE FROM locked_names WHERE player = $1",
    };
    sqlx::query(statement).bind(player).execute(&mut **transaction).await?;
    Ok(())
}

/// Passes on a lock in a merge, and says whether the name has to go with it. Otherwise a player could shed a locked
/// name, and keep their scores, by merging into a new player.
pub(super) async fn inherit_lock(transaction: &mut Transaction, from: &str, into: &str) -> Result<bool> {
    let passes_on = is_locked(transaction, from).await? && !is_locked(transaction, into).await?;
    if passes_on {
        set_locked(transaction, into, true).await?;
    }
    Ok(passes_on)
}
