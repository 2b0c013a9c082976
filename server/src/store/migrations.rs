//! The schema's migrations. They are listed here because `sqlx::migrate!` would compile sqlx, SQLite
//! and rustls a second time, for the macro alone.

use sqlx::{
    SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::Dialect;

/// Each migration's description, then its SQL for SQLite and for PostgreSQL. Its version is its place, from 1.
const MIGRATIONS: [(&str, &str, &str); 7] = [
    (
        "first",
        include_str!("../../migrations/sqlite/0001_first.sql"),
        include_str!("../../migrations/postgres/0001_first.sql"),
    ),
    (
        "deleted devices",
        include_str!("../../migrations/sqlite/0002_deleted_devices.sql"),
        include_str!("../../migrations/postgres/0002_deleted_devices.sql"),
    ),
    (
        "figures",
        include_str!("../../migrations/sqlite/0003_figures.sql"),
        include_str!("../../migrations/postgres/0003_figures.sql"),
    ),
    (
        "ratings",
        include_str!("../../migrations/sqlite/0004_ratings.sql"),
        include_str!("../../migrations/postgres/0004_ratings.sql"),
    ),
    (
        "events",
        include_str!("../../migrations/sqlite/0005_events.sql"),
        include_str!("../../migrations/postgres/0005_events.sql"),
    ),
    (
        "hosts",
        include_str!("../../migrations/sqlite/0006_hosts.sql"),
        include_str!("../../migrations/postgres/0006_hosts.sql"),
    ),
    (
        "brackets",
        include_str!("../../migrations/sqlite/0007_brackets.sql"),
        include_str!("../../migrations/postgres/0007_brackets.sql"),
    ),
];

impl Dialect {
    pub(super) fn migrator(self) -> Migrator {
        let migration = |(version, (description, sqlite, postgres)): (i64, (&'static str, _, _))| {
            let sql = SqlStr::from_static(if self == Self::Sqlite { sqlite } else { postgres });
            Migration::new(version, description.into(), MigrationType::Simple, sql, false)
        };
        Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
    }
}
