//! `brickfall backup` and `brickfall restore`. One after the other, they move between databases.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::DatabaseOption;
use crate::store::{Access, Database, Store};

#[derive(Debug, clap::Args)]
pub struct Backup {
    /// The file to write. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseOption,
}

impl Backup {
    pub async fn run(self) -> Result<()> {
        let source = self.database.open(Access::Read).await?;
        let written = write(&source, &self.file).await;
        source.close().await;
        written.with_context(|| format!("cannot back up to {}", self.file.display()))?;
        println!("Backed up {} to {}", self.database.parse()?, self.file.display());
        Ok(())
    }
}

/// The file gets its name only once it is whole, so a backup that exists can be trusted.
async fn write(source: &Store, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "it exists already; choose a new name");
    let folder = std::path::absolute(file)?.parent().context("it has no folder")?.to_owned();
    ensure!(folder.is_dir(), "there is no such folder");
    let scratch = tempfile::Builder::new().prefix(".brickfall-backup").tempdir_in(folder)?;
    let partial = scratch.path().join("partial.db");
    source.copy_to_file(&partial).await?;
    fs::OpenOptions::new().write(true).open(&partial)?.sync_all()?;
    Ok(fs::rename(partial, file)?)
}

#[derive(Debug, clap::Args)]
pub struct Restore {
    /// A backup, or any Brickfall SQLite file
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseOption,
}

impl Restore {
    pub async fn run(self) -> Result<()> {
        let source = Store::open(&Database::Sqlite(self.file.clone()), Access::Read).await?;
        let target = self.database.open(Access::Fill).await?;
        let copied = source.copy_to(&target).await;
        source.close().await;
        target.close().await;
        copied.with_context(|| format!("cannot restore {}", self.file.display()))?;
        println!("Restored {} to {}", self.file.display(), self.database.parse()?);
        Ok(())
    }
}
