//! Where the data lives.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{anyhow, bail};
use url::Url;

use super::postgres;

const POSTGRES_FORM: &str = "name a PostgreSQL database as postgres://USER:PASSWORD@HOST/NAME";

/// The value of `--database`. Neither `Display` nor `Debug` shows a password.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl FromStr for Database {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (scheme, rest) = text.split_once(':').unwrap_or_default();
        let (scheme, below) = (scheme.to_ascii_lowercase(), rest.strip_prefix("//"));
        // The first release took all that follows `sqlite://`, and any other text, for the file's name.
        let whole_name = Path::new(below.unwrap_or(text));
        match (scheme.as_str(), below) {
            ("postgres" | "postgresql", Some(_)) => Ok(Self::Postgres(postgres::parse(text)?)),
            ("sqlite", Some(_)) | (_, None) if whole_name.exists() => Ok(Self::Sqlite(whole_name.into())),
            ("sqlite" | "sqlite3" | "file", _) => {
                // Other programs' URLs end in options, such as `?mode=rwc`.
                let path = below.unwrap_or(rest);
                Ok(Self::Sqlite(path.split_once('?').map_or(path, |(path, _)| path).into()))
            }
            ("postgres" | "postgresql", None) => bail!("{POSTGRES_FORM}"),
            _ if text.split(' ').any(|word| word.starts_with("host=") || word.starts_with("dbname=")) => {
                bail!("{POSTGRES_FORM}")
            }
            (_, Some(_)) => bail!("unknown kind of database \"{scheme}\"; give a file's path or a postgres:// URL"),
            (_, None) => Ok(Self::Sqlite(text.into())),
        }
    }
}

impl Database {
    /// The URL that sqlx opens. `mode` is SQLite's: `ro` or `rw`.
    pub(super) fn url(&self, mode: &str) -> anyhow::Result<Url> {
        match self {
            Self::Postgres(url) => postgres::with_libpq_tls(url),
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
    fn the_usual_ways_to_name_a_file_give_that_file() {
        for text in ["x.db", "sqlite:x.db", "sqlite://x.db", "SQLite:x.db", "sqlite://x.db?mode=rwc", "file:x.db"] {
            assert_eq!(text.parse::<Database>().unwrap().to_string(), "x.db", "{text}");
        }
        for path in ["C:\\games\\x.db", "12:30.db", "what?.db"] {
            assert_eq!(path.parse::<Database>().unwrap().to_string(), path);
        }
    }

    #[test]
    fn other_ways_to_name_postgres_are_not_taken_for_files() {
        for text in ["postgres:game", "postgresql:/db/game", "user=ann password=hunter2 host=db"] {
            assert_eq!(text.parse::<Database>().unwrap_err().to_string(), POSTGRES_FORM);
        }
    }

    #[test]
    fn a_password_is_never_shown() {
        let database: Database = "postgres://ann:hunter2@db:5433/game?password=hunter2".parse().unwrap();
        assert_eq!(format!("{database} {database:?}"), "postgres://db:5433/game postgres://db:5433/game");
    }
}
