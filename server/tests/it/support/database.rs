//! A database for one test.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use brickfall::internal::{Access, Store};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row, any::AnyRow};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::{Postgres, brickfall, succeeds};

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
    RUNTIME.block_on(future)
}

pub struct Db {
    /// The value for `--database`.
    pub address: String,
    /// For the test's other files too.
    pub folder: TempDir,
    pub postgres: Option<Arc<Postgres>>,
}

impl Db {
    pub fn sqlite() -> Self {
        Self::sqlite_in(&std::env::temp_dir())
    }

    pub fn sqlite_in(parent: &Path) -> Self {
        let folder = TempDir::new_in(parent).unwrap();
        Self { address: folder.path().join("brickfall.db").display().to_string(), folder, postgres: None }
    }

    pub fn postgres() -> Self {
        Self::on(Postgres::shared())
    }

    pub fn on(postgres: Arc<Postgres>) -> Self {
        let name = format!("test_{}", brickfall::internal::id());
        run(&postgres.url("postgres"), &format!("CREATE DATABASE {name}"));
        Self { address: postgres.url(&name), folder: TempDir::new().unwrap(), postgres: Some(postgres) }
    }

    pub fn store(&self) -> Store {
        block_on(Store::open(&self.address.parse().unwrap(), Access::Serve)).unwrap()
    }

    /// The path of a new link that makes a host.
    pub fn host_link(&self) -> String {
        let link = succeeds(brickfall().args(["admin", "host-link", "--database", &self.address]));
        link.trim().strip_prefix("http://127.0.0.1:3000").unwrap().to_owned()
    }

    /// Runs SQL, and returns each row as its values with `|` between them.
    pub fn sql(&self, statement: &str) -> Vec<String> {
        let scheme = if self.postgres.is_some() { "" } else { "sqlite:" };
        run(&format!("{scheme}{}", self.address), statement)
    }

    pub fn count(&self, table: &str) -> usize {
        self.sql(&format!("SELECT COUNT(*) FROM {table}"))[0].parse().unwrap()
    }

    /// Every row of every table, in the same form for both kinds of database.
    pub fn contents(&self) -> Vec<String> {
        let tables = self.sql(match self.postgres {
            Some(_) => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
            None => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        });
        let own = tables.iter().filter(|table| !table.starts_with('_') && !table.starts_with("sqlite_"));
        let mut rows: Vec<_> = own.flat_map(|table| self.sql(&format!("SELECT '{table}', * FROM {table}"))).collect();
        rows.sort();
        rows
    }

    /// Asserts that the tallies count the listed bests, and that each game has its replay.
    #[track_caller]
    pub fn assert_consistent(&self) {
        assert_eq!(
            self.sql("SELECT board, band, players FROM tallies ORDER BY board, band"),
            self.sql(
                "SELECT board, band, COUNT(*) FROM bests WHERE listed = 1 GROUP BY board, band ORDER BY board, band"
            ),
        );
        assert_eq!(self.count("games"), self.count("replays"));
        if self.postgres.is_none() {
            assert_eq!(self.sql("PRAGMA integrity_check; PRAGMA foreign_key_check"), ["ok"]);
        }
    }
}

fn run(url: &str, statement: &str) -> Vec<String> {
    sqlx::any::install_default_drivers();
    block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(statement)).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        rows.iter().map(|row| (0..row.len()).map(|index| value(row, index)).collect::<Vec<_>>().join("|")).collect()
    })
}

fn value(row: &AnyRow, index: usize) -> String {
    let number = |_| row.try_get(index).map(|number: i64| number.to_string());
    let bytes = |_| row.try_get(index).map(|bytes: Vec<u8>| data_encoding::HEXLOWER.encode(&bytes));
    row.try_get(index).or_else(number).or_else(bytes).unwrap_or_else(|_| "NULL".to_owned())
}
