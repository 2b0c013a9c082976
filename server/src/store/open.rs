//! Connecting, and bringing the schema up to date.

use std::{fs::File, io::ErrorKind, path::Path, time::Duration};

use anyhow::{Context, anyhow, bail, ensure};
use sqlx::{
    AnyConnection, AnyPool, ConnectOptions, Connection,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::MigrateError,
};

use super::{Database, Dialect, Error, Store};

/// How long anything waits for a connection before it gives up.
const PATIENCE: Duration = Duration::from_secs(5);
const NEWER: &str = "it is from a newer release of Brickfall; upgrade, or restore a backup from this release";

/// What a command means to do with a database.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Read,
    /// Change one that exists.
    Write,
    /// Change it, and create it first if need be.
    Create,
}

impl Store {
    pub async fn open(database: &Database, access: Access) -> anyhow::Result<Self> {
        Self::connect(database, access).await.with_context(|| format!("cannot use the database {database}"))
    }

    async fn connect(database: &Database, access: Access) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let dialect = match database {
            Database::Sqlite(path) => {
                find_file(path, access)?;
                Dialect::Sqlite
            }
            Database::Postgres(_) => Dialect::Postgres,
        };
        let mode = match access {
            Access::Read => "ro",
            Access::Write => "rw",
            Access::Create => "rwc",
        };
        let options = AnyConnectOptions::from_url(&database.url(mode)?)?.disable_statement_logging();

        // A pool retries in silence and then reports a timeout, so a plain connection goes first.
        let connecting = tokio::time::timeout(2 * PATIENCE, options.connect());
        let connected = connecting.await.context("it does not answer")?;
        if let (Err(_), Database::Sqlite(path)) = (&connected, database) {
            // SQLite does not pass on why it could not open a file, such as that it is another user's.
            File::open(path)?;
        }
        let mut first = connected.map_err(Error::from)?;
        if access != Access::Read {
            migrate(&mut first, dialect).await?;
        }
        let format = format(&mut first, dialect).await?;
        first.close().await.map_err(Error::from)?;

        let [readers, writers] = match dialect {
            // SQLite has one writer at a time. Queueing for one connection is fairer than its retries.
            Dialect::Sqlite => [4, 1],
            Dialect::Postgres => [6, 4],
        }
        .map(|size| pool(&options, dialect, size));
        Ok(Self { readers, writers, dialect, format, waiting: Default::default() })
    }
}

/// SQLite would say "unable to open database file" for any of these.
fn find_file(path: &Path, access: Access) -> anyhow::Result<()> {
    ensure!(!path.is_dir(), "it is a folder; name a file in it");
    if access == Access::Create {
        create_private(path)
    } else {
        ensure!(path.try_exists()?, "there is no such file");
        Ok(())
    }
}

/// Makes an empty file for its owner alone, unless there is one: it will hold the key to all tickets.
pub(super) fn create_private(path: &Path) -> anyhow::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!("its folder does not exist"),
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error).context("cannot create it"),
        _ => Ok(()),
    }
}

impl Dialect {
    fn session(self) -> &'static str {
        match self {
            Self::Sqlite => "PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216",
            // A server that hangs in a transaction must not keep its locks from the others.
            Self::Postgres => "SET idle_in_transaction_session_timeout = '60s'; SET lock_timeout = '10s'",
        }
    }
}

fn pool(options: &AnyConnectOptions, dialect: Dialect, size: u32) -> AnyPool {
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(dialect == Dialect::Postgres)
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::Executor::execute(connection, dialect.session()).await.map(drop) })
        })
        .connect_lazy_with(options.clone())
}

async fn migrate(connection: &mut AnyConnection, dialect: Dialect) -> anyhow::Result<()> {
    dialect.migrator().run_direct(None, connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => anyhow!(NEWER),
        MigrateError::VersionMismatch(_) => anyhow!("it belongs to another program"),
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => Error::from(error).into(),
        other => other.into(),
    })?;
    if dialect == Dialect::Sqlite {
        sqlx::query("PRAGMA journal_mode = WAL").execute(&mut *connection).await.map_err(Error::from)?;
    }
    // This also proves, at the start, that the database can be written.
    sqlx::query("INSERT INTO keys (name, secret) VALUES ('tickets', $1) ON CONFLICT DO NOTHING")
        .bind(crate::random::bytes::<32>().to_vec())
        .execute(connection)
        .await
        .map_err(Error::from)?;
    Ok(())
}

/// An older format can be read as it is, so that a backup needs no upgrade before or after it is made.
async fn format(connection: &mut AnyConnection, dialect: Dialect) -> anyhow::Result<i64> {
    let found: Option<i64> = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations")
        .fetch_one(connection)
        .await
        .map_err(Error::from)
        .context("it holds no Brickfall data")?;
    let known = dialect.migrator().iter().map(|migration| migration.version).max();
    ensure!(found <= known, NEWER);
    found.context("it holds no Brickfall data")
}
