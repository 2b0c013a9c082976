//! All SQL, one file a subject. Each statement runs unchanged on SQLite and on PostgreSQL.

mod acts;
mod attempts;
mod bests;
mod boards;
mod bouts;
mod copy;
mod database;
mod deletion;
mod entrants;
mod events;
mod games;
mod history;
mod hosts;
mod ladder;
mod listing;
mod lookup;
mod match_history;
mod matches;
mod migrations;
mod moderation;
mod open;
mod play_days;
mod players;
mod postgres;
mod prune;
mod ratings;
mod recovery;
mod removal;
mod seeds;
mod sqlite;
mod standings;
mod uncounted;

use std::{sync::Arc, time::Duration};

use sqlx::{Any, AnyPool, Executor};

pub use self::{
    acts::{Act, LoggedAct},
    attempts::{Started, StoredAttempt},
    boards::Slice,
    database::Database,
    entrants::Entrant,
    events::StoredEvent,
    games::{NewGame, Recorded, StoredReplay},
    match_history::{Side, StoredMatch},
    open::Access,
    play_days::PlayDay,
    players::Player,
    recovery::LocalPlayer,
    removal::Scored,
};
use crate::{events::Denial, players::DeviceKey};

const SWAPPED: &str = "the database was deleted, moved or replaced while it was served; restart the server";

#[derive(Clone, Debug)]
pub struct Store {
    readers: AnyPool,
    writers: AnyPool,
    dialect: Dialect,
    /// The latest migration that it has had. Only one that is opened for reading can be behind.
    format: i64,
    /// The secret that signs tickets, as it was when the database was opened.
    ticket_key: Arc<[u8]>,
    /// The SQLite file of a server.
    file: Option<Arc<sqlite::ServedFile>>,
    waiting: lookup::Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dialect {
    Sqlite,
    Postgres,
}

type Transaction = sqlx::Transaction<'static, Any>;

pub type Result<T> = std::result::Result<T, Error>;

/// Why the store changed nothing: its database failed, or the data forbids the change.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Database(String),
    #[error("another player has that name, or one that looks like it")]
    NameTaken,
    #[error("a host has locked this player's name")]
    NameLocked,
    #[error("this player is banned")]
    Banned,
    #[error("the ticket was already used for a different game")]
    TicketSpent,
    #[error(transparent)]
    Event(#[from] Denial),
    #[error("no player has that recovery code")]
    UnknownCode,
    #[error("the settings would be larger than the limit of {} KiB", players::MAX_SETTINGS_BYTES / 1024)]
    SettingsTooLarge,
}

impl From<sqlx::Error> for Error {
    /// sqlx's own text repeats its cause, and would not fit on one clear line.
    fn from(error: sqlx::Error) -> Self {
        Self::Database(match error {
            sqlx::Error::Database(error) => error.message().to_owned(),
            sqlx::Error::Io(error) => error.to_string(),
            other => other.to_string(),
        })
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Database(format!("a stored document is damaged: {error}"))
    }
}

impl Store {
    /// How long the database may take over a simple query before it counts as away.
    pub const PATIENCE: Duration = Duration::from_secs(2);

    /// Begins a change to the rows of one device's player. Other players' changes may run at the same time.
    async fn write_for(&self, device: &DeviceKey) -> Result<Transaction> {
        match self.dialect {
            Dialect::Sqlite => self.write_alone().await,
            Dialect::Postgres => {
                // The second lock stands in for the player's row, which may not exist yet.
                let mut transaction = self.writers()?.begin().await?;
                sqlx::query(
                    "SELECT 1 FROM pg_advisory_xact_lock_shared(0) AS everyone, pg_advisory_xact_lock($1) AS own",
                )
                .bind(device.lock_number())
                .execute(&mut *transaction)
                .await?;
                Ok(transaction)
            }
        }
    }

    /// Begins a change that locks out all others. It is for the rare ones that span players or whole boards.
    async fn write_alone(&self) -> Result<Transaction> {
        match self.dialect {
            Dialect::Sqlite => Ok(self.writers()?.begin_with("BEGIN IMMEDIATE").await?),
            Dialect::Postgres => {
                let mut transaction = self.writers()?.begin().await?;
                sqlx::query("SELECT 1 FROM pg_advisory_xact_lock(0)").execute(&mut *transaction).await?;
                Ok(transaction)
            }
        }
    }

    /// Commits, and then makes sure that the change went into the file that the next start will read.
    async fn commit(&self, transaction: Transaction) -> Result<()> {
        transaction.commit().await?;
        self.check_file()
    }

    fn readers(&self) -> Result<&AnyPool> {
        self.check_file().map(|()| &self.readers)
    }

    fn writers(&self) -> Result<&AnyPool> {
        self.check_file().map(|()| &self.writers)
    }

    fn check_file(&self) -> Result<()> {
        match &self.file {
            Some(file) if !file.is_in_place() => Err(Error::Database(SWAPPED.to_owned())),
            _ => Ok(()),
        }
    }

    /// The secret that signs tickets, which every server on this database shares.
    pub fn ticket_key(&self) -> &[u8] {
        &self.ticket_key
    }

    /// Fails unless the database answers in time, and is still the one that was opened.
    pub async fn check_health(&self) -> Result<()> {
        let key = tokio::time::timeout(Self::PATIENCE, read_ticket_key(self.readers()?)).await;
        let key = key.map_err(|_| Error::Database("it does not answer".to_owned()))??;
        if key == *self.ticket_key { Ok(()) } else { Err(Error::Database(SWAPPED.to_owned())) }
    }

    /// Closes the connections, so that SQLite moves its log into the file. It gives up on a database that is away.
    pub async fn close(&self) {
        if self.check_file().is_err() {
            // Closing would write the old file's log into the one that has overwritten it.
            return std::mem::forget(self.clone());
        }
        let close = async {
            self.readers.close().await;
            self.writers.close().await;
        };
        tokio::time::timeout(Self::PATIENCE, close).await.ok();
    }
}

async fn read_ticket_key(database: impl Executor<'_, Database = Any>) -> Result<Vec<u8>> {
    Ok(sqlx::query_scalar("SELECT secret FROM keys WHERE name = 'tickets'").fetch_one(database).await?)
}
