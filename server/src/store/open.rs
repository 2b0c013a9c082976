//! Connecting, and bringing the schema up to date.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, anyhow, ensure};
use sqlx::{
    AnyConnection, AnyPool, ConnectOptions, Connection, Executor,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::MigrateError,
};

use super::{
    Database, Dialect, Error, Store, copy, postgres, read_ticket_key,
    sqlite::{self, ServedFile},
};

/// How long anything waits for a connection to PostgreSQL, which may be away.
const PATIENCE: Duration = Duration::from_secs(5);
/// The same for SQLite, where a wait only means that others are ahead in the queue. It leaves a request time to do its
/// work within its deadline of 20 seconds.
const LONGEST_IN_QUEUE: Duration = Duration::from_secs(15);
const NEWER: &str = "it is from a newer release of Brickfall; upgrade, or restore a backup from this release";

/// What a command means to do with a database.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Read,
    /// Change one that exists.
    Write,
    /// Create it if need be, to copy another into it.
    Fill,
    /// Create it if need be, and keep it open beside other readers and writers.
    Serve,
}

impl Store {
    pub async fn open(database: &Database, access: Access) -> anyhow::Result<Self> {
        let explained = |error: anyhow::Error| {
            let explanation = match database {
                Database::Sqlite(path) => sqlite::explain(path, &format!("{error:#}")),
                Database::Postgres(_) => postgres::explain(&format!("{error:#}")),
            };
            explanation.unwrap_or(error).context(format!("cannot use the database {database}"))
        };
        Self::connect(database, access).await.map_err(explained)
    }

    async fn connect(database: &Database, access: Access) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let dialect = match database {
            Database::Sqlite(path) => {
                sqlite::prepare(path, matches!(access, Access::Fill | Access::Serve))?;
                Dialect::Sqlite
            }
            Database::Postgres(_) => Dialect::Postgres,
        };
        let url = database.url(if access == Access::Read { "ro" } else { "rw" })?;
        let options = AnyConnectOptions::from_url(&url)?.disable_statement_logging();

        // A pool retries in silence and then reports a timeout, so a plain connection goes first.
        let connecting = tokio::time::timeout(2 * PATIENCE, options.connect());
        let mut first = connecting.await.context("it does not answer")?.map_err(Error::from)?;
        // Before the upgrade, so that a refused restore changes nothing. A new database has no table to ask.
        ensure!(access != Access::Fill || copy::is_empty(&mut first).await.unwrap_or(true), copy::HAS_PLAYERS);
        if access != Access::Read {
            migrate(&mut first, dialect).await?;
        }
        let format = format(&mut first, dialect).await?;
        let mut file = None;
        if let (Database::Sqlite(path), Access::Serve) = (database, access) {
            sqlx::query("PRAGMA journal_mode = WAL").execute(&mut first).await.map_err(Error::from)?;
            file = Some(Arc::new(ServedFile::open(path)?));
        }
        first.close().await.map_err(Error::from)?;

        let [readers, writers] = match dialect {
            // SQLite has one writer at a time. Queueing for one connection is fairer than its retries.
            Dialect::Sqlite => [4, 1],
            Dialect::Postgres => [6, 4],
        }
        .map(|size| pool(&options, dialect, access, size));
        // From here on a server has a connection in a pool, which keeps `restore` out.
        let ticket_key = read_ticket_key(&writers).await?.into();
        Ok(Self { readers, writers, dialect, format, ticket_key, file, waiting: Default::default() })
    }
}

impl Dialect {
    fn latest_format(self) -> i64 {
        self.migrator().iter().map(|migration| migration.version).max().unwrap_or_default()
    }

    fn session(self) -> &'static str {
        match self {
            Self::Sqlite => "PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216",
            // A server that hangs in a transaction must not keep its locks from the others.
            Self::Postgres => "SET idle_in_transaction_session_timeout = '60s'; SET lock_timeout = '10s'",
        }
    }
}

fn pool(options: &AnyConnectOptions, dialect: Dialect, access: Access, size: u32) -> AnyPool {
    // `restore` knows of a server by its open connections, so there always is one.
    let kept = match dialect {
        Dialect::Sqlite => AnyPoolOptions::new().idle_timeout(None).max_lifetime(None),
        Dialect::Postgres => AnyPoolOptions::new().min_connections((access == Access::Serve).into()),
    };
    kept.max_connections(size)
        .acquire_timeout(if dialect == Dialect::Sqlite { LONGEST_IN_QUEUE } else { PATIENCE })
        .test_before_acquire(dialect == Dialect::Postgres)
        .after_connect(move |connection, _| {
            Box::pin(async move {
                connection.execute(dialect.session()).await?;
                if (dialect, access) == (Dialect::Postgres, Access::Serve) {
                    // `Store::write_into_unused` looks for this lock.
                    connection.execute("SELECT 1 FROM pg_advisory_lock_shared(0, 0)").await?;
                }
                Ok(())
            })
        })
        .connect_lazy_with(options.clone())
}

async fn migrate(connection: &mut AnyConnection, dialect: Dialect) -> anyhow::Result<()> {
    // A new database has none.
    let found = format(connection, dialect).await.ok();
    dialect.migrator().run_direct(None, connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => anyhow!(NEWER),
        MigrateError::VersionMismatch(_) => anyhow!("it belongs to another program"),
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => Error::from(error).into(),
        other => other.into(),
    })?;
    if let Some(from) = found.filter(|&found| found < dialect.latest_format()) {
        tracing::info!(from, to = dialect.latest_format(), "migrated the database, which older releases now refuse");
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
    ensure!(found <= Some(dialect.latest_format()), NEWER);
    found.context("it holds no Brickfall data")
}
