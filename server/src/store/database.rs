//! Where the data lives.

use std::{fmt, path::PathBuf, str::FromStr};

use anyhow::{Context, anyhow, bail};
use url::Url;

/// The value of `--database`. Neither `Display` nor `Debug` shows a password.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl FromStr for Database {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self::Postgres(text.parse().context("the database's URL is malformed")?))
            }
            Some(("sqlite", path)) => Ok(Self::Sqlite(path.into())),
            Some((scheme, _)) => {
                bail!("unknown kind of database \"{scheme}\"; give a file's path or a postgres:// URL")
            }
            None => Ok(Self::Sqlite(text.into())),
        }
    }
}

impl Database {
    /// The URL that sqlx opens. `mode` is SQLite's: `ro`, `rw`, or `rwc` to create a missing file.
    pub(super) fn url(&self, mode: &str) -> anyhow::Result<Url> {
        match self {
            Self::Postgres(url) => Ok(url.clone()),
            Self::Sqlite(path) => {
                let path = std::path::absolute(path)?;
                let path = path.to_str().ok_or_else(|| anyhow!("its path is not UTF-8"))?;
                let path = percent_encoding::utf8_percent_encode(path, percent_encoding::NON_ALPHANUMERIC);
                Ok(format!("sqlite:{path}?mode={mode}").parse()?)
            }
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                write!(f, "postgres://{}", &url[url::Position::BeforeHost..url::Position::AfterPath])
            }
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_never_shown() {
        let database: Database = "postgres://ann:hunter2@db:5433/game?password=hunter2".parse().unwrap();
        assert_eq!(format!("{database} {database:?}"), "postgres://db:5433/game postgres://db:5433/game");
    }
}
