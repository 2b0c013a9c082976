//! Copying everything from one database to another, of either kind.

use std::path::Path;

use anyhow::{Context, ensure};
use futures_util::TryStreamExt;
use sqlx::{Any, AssertSqlSafe, Executor, Row, any::AnyRow};

use self::Type::{Bytes, Number, Text};
use super::{Access, Database, Dialect, Error, Result, Store, Transaction, sqlite::create_private};

#[derive(Clone, Copy)]
enum Type {
    Number,
    Text,
    Bytes,
}

struct Table {
    name: &'static str,
    /// The first format that has it.
    since: i64,
    /// In the schema's order. PostgreSQL needs a type even for a null.
    columns: &'static [Type],
    /// How many rows go into one statement.
    batch: usize,
}

/// Each table after those that it refers to. `tallies` is missing because it follows from `bests`.
const TABLES: &[Table] = &[
    Table { name: "keys", since: 1, columns: &[Text, Bytes], batch: 100 },
    Table { name: "players", since: 1, columns: &[Text, Text, Text, Text, Text, Bytes, Number, Number], batch: 100 },
    Table { name: "devices", since: 1, columns: &[Bytes, Text, Number], batch: 100 },
    Table {
        name: "events",
        since: 5,
        columns: &[
            Text, Text, Text, Text, Number, Number, Number, Number, Number, Number, Number, Number, Number, Text,
        ],
        batch: 50,
    },
    Table {
        name: "games",
        since: 1,
        columns: &[Text, Text, Text, Number, Number, Number, Number, Number, Number, Number, Number, Text],
        batch: 100,
    },
    Table { name: "replays", since: 1, columns: &[Text, Bytes], batch: 20 },
    Table { name: "entrants", since: 5, columns: &[Text, Text, Number, Number], batch: 100 },
    Table { name: "attempts", since: 5, columns: &[Text, Text, Text, Text, Number, Number, Number, Text], batch: 100 },
    Table { name: "bests", since: 1, columns: &[Text, Text, Number, Number, Text, Number, Number, Number], batch: 100 },
    Table { name: "spent", since: 1, columns: &[Bytes, Bytes, Text, Text, Number], batch: 100 },
    Table { name: "hosts", since: 6, columns: &[Text, Number], batch: 100 },
    Table { name: "host_links", since: 6, columns: &[Bytes, Number], batch: 100 },
    Table { name: "locked_names", since: 6, columns: &[Text], batch: 100 },
    Table { name: "acts", since: 6, columns: &[Text, Number, Number, Text, Text, Text, Text, Text], batch: 100 },
    Table { name: "deleted_devices", since: 2, columns: &[Bytes, Number], batch: 100 },
    Table { name: "play_days", since: 3, columns: &[Text, Text, Number, Number, Number, Number], batch: 100 },
    Table {
        name: "ratings",
        since: 4,
        columns: &[Text, Number, Number, Number, Number, Number, Number, Number, Number],
        batch: 100,
    },
    Table { name: "rating_days", since: 4, columns: &[Text, Number, Number], batch: 100 },
    Table { name: "matches", since: 4, columns: &[Text, Number, Number, Number, Bytes], batch: 10 },
    Table {
        name: "seats",
        since: 4,
        columns: &[Text, Number, Text, Number, Number, Number, Number, Number, Number, Number],
        batch: 100,
    },
    Table { name: "seeds", since: 7, columns: &[Text, Number, Text], batch: 100 },
    Table { name: "bouts", since: 7, columns: &[Text, Number, Text, Number, Number, Number, Text], batch: 100 },
    Table { name: "heirs", since: 4, columns: &[Text, Text, Number], batch: 100 },
];

/// What each migration does to the rows that it finds, after the format that it leads to.
const UPGRADES: [(i64, &str); 2] = [
    (2, "DELETE FROM bests WHERE sort = 0"),
    (
        3,
        "INSERT INTO play_days
         SELECT player, mode, day, COUNT(*), SUM(lines), SUM(time) FROM games GROUP BY player, mode, day",
    ),
];

pub(super) const HAS_PLAYERS: &str = "the database already has players; choose a new one with --database";

impl Store {
    /// Fills an empty database with this one as it stands at one moment: all of it, or nothing.
    pub async fn copy_to(&self, target: &Self) -> anyhow::Result<()> {
        let mut source = self.snapshot().await?;
        let mut transaction = target.write_into_unused().await?;
        let (before, after) = match target.dialect {
            Dialect::Sqlite => (&[][..], &[][..]),
            // PostgreSQL keeps every version of a row until the commit, which makes the trigger slow. So count once.
            Dialect::Postgres => (
                &["ALTER TABLE bests DISABLE TRIGGER tally"][..],
                &[
                    "INSERT INTO tallies SELECT board, band, COUNT(*) FROM bests WHERE listed = 1 GROUP BY board, band",
                    "ALTER TABLE bests ENABLE TRIGGER tally",
                ][..],
            ),
        };
        let leftovers = [
            "DELETE FROM keys",
            "DELETE FROM events",
            "DELETE FROM spent",
            "DELETE FROM host_links",
            "DELETE FROM acts",
            "DELETE FROM deleted_devices",
            "DELETE FROM matches",
        ];
        run(&mut transaction, &[&leftovers, before].concat()).await?;
        for table in TABLES.iter().filter(|table| table.since <= self.format) {
            table.copy(&mut source, &mut transaction).await?;
        }
        run(&mut transaction, after).await?;
        for (_, statement) in UPGRADES.into_iter().filter(|&(format, _)| self.format < format) {
            run(&mut transaction, &[statement]).await?;
        }
        Ok(transaction.commit().await.map_err(Error::from)?)
    }

    /// Writes this database, as it stands at one moment, to a new SQLite file.
    pub async fn copy_to_file(&self, file: &Path) -> anyhow::Result<()> {
        if self.dialect == Dialect::Sqlite {
            create_private(file)?;
            let query = sqlx::query("VACUUM INTO $1").bind(file.to_str().context("its path is not UTF-8")?);
            return Ok(query.execute(self.readers()?).await.map(drop).map_err(Error::from)?);
        }
        let target = Self::open(&Database::Sqlite(file.to_owned()), Access::Fill).await?;
        self.copy_to(&target).await?;
        target.close().await;
        Ok(())
    }

    /// Begins a change to a database that has no players and no server. A server would go on
    /// signing tickets with the key that the change replaces.
    async fn write_into_unused(&self) -> anyhow::Result<Transaction> {
        const SERVED: &str = "a server is using the database; stop it first";
        ensure!(is_empty(self.writers()?).await?, HAS_PLAYERS);
        if self.dialect == Dialect::Sqlite {
            // SQLite refuses this while another connection has the log open. It also leaves one
            // self-contained file, which opens on read-only storage too.
            let alone = sqlx::query("PRAGMA journal_mode = DELETE").execute(self.writers()?).await;
            alone.map_err(Error::from).context(SERVED)?;
        }
        let mut transaction = self.write_alone().await?;
        if self.dialect == Dialect::Postgres {
            let alone = sqlx::query_scalar("SELECT pg_try_advisory_xact_lock(0, 0)").fetch_one(&mut *transaction).await;
            let alone: bool = alone.map_err(Error::from)?;
            ensure!(alone, SERVED);
        }
        ensure!(is_empty(&mut *transaction).await?, HAS_PLAYERS);
        Ok(transaction)
    }

    async fn snapshot(&self) -> Result<Transaction> {
        let begin = match self.dialect {
            Dialect::Sqlite => "BEGIN",
            Dialect::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        };
        Ok(self.readers()?.begin_with(begin).await?)
    }
}

pub(super) async fn is_empty(database: impl Executor<'_, Database = Any>) -> Result<bool> {
    Ok(sqlx::query("SELECT id FROM players LIMIT 1").fetch_optional(database).await?.is_none())
}

async fn run(target: &mut Transaction, statements: &[&'static str]) -> Result<()> {
    for &statement in statements {
        sqlx::query(statement).execute(&mut **target).await?;
    }
    Ok(())
}

impl Table {
    async fn copy(&self, source: &mut Transaction, target: &mut Transaction) -> Result<()> {
        let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {}", self.name))).fetch(&mut **source);
        let mut batches = rows.try_chunks(self.batch);
        while let Some(batch) = batches.try_next().await.map_err(|failed| failed.1)? {
            self.insert(target, &batch).await?;
        }
        Ok(())
    }

    async fn insert(&self, target: &mut Transaction, rows: &[AnyRow]) -> Result<()> {
        let width = self.columns.len();
        let tuple = |row: usize| (1..=width).map(|column| format!("${}", row * width + column)).collect::<Vec<_>>();
        let tuples: Vec<_> = (0..rows.len()).map(|row| format!("({})", tuple(row).join(","))).collect();
        let mut query = sqlx::query(AssertSqlSafe(format!("INSERT INTO {} VALUES {}", self.name, tuples.join(","))));
        for row in rows {
            for (index, column) in self.columns.iter().enumerate() {
                query = match column {
                    // The columns that an older format lacks hold text or numbers.
                    Text if index >= row.len() => query.bind(None::<String>),
                    _ if index >= row.len() => query.bind(None::<i64>),
                    Number => query.bind(row.try_get::<Option<i64>, _>(index)?),
                    Text => query.bind(row.try_get::<Option<String>, _>(index)?),
                    Bytes => query.bind(row.try_get::<Option<Vec<u8>>, _>(index)?),
                };
            }
        }
        query.execute(&mut **target).await?;
        Ok(())
    }
}
