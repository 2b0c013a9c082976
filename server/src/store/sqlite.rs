//! An SQLite file as the file system has it: what SQLite does not check, or does not explain.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};

/// A file's header says at this offset whether it keeps a write-ahead log, its `-wal`. A backup or a
/// restored file keeps none until it is served.
const JOURNAL_OFFSET: usize = 18;
const KEEPS_A_LOG: u8 = 2;

/// Makes an empty file for its owner alone, unless there is one: it will hold the key to all tickets.
pub(super) fn create_private(path: &Path) -> Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!("its folder does not exist"),
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error).context("cannot create it in its folder"),
        _ => Ok(()),
    }
}

/// Checks the file before SQLite opens it, and makes it if `may_create`.
pub(super) fn prepare(path: &Path, may_create: bool) -> Result<()> {
    ensure!(!path.is_dir(), "it is a folder; name a file in it");
    if may_create {
        create_private(path)?;
    }
    ensure!(path.try_exists()?, "there is no such file");

    // SQLite would apply another file's log to this one, and ruin it.
    let mut log = fs::canonicalize(path)?.into_os_string();
    log.push("-wal");
    if fs::metadata(&log).is_ok_and(|log| log.len() > 0) {
        let mut header = [0; JOURNAL_OFFSET + 1];
        let is_foreign = File::open(path)?.read_exact(&mut header).is_ok() && header[JOURNAL_OFFSET] != KEEPS_A_LOG;
        ensure!(
            !is_foreign,
            "{} is left from an earlier database of that name; stop any server on it, and move the -wal and -shm files away",
            log.display()
        );
    }
    Ok(())
}

/// The cause behind SQLite's "unable to open database file" and "attempt to write a readonly database".
pub(super) fn explain(path: &Path, error: &str) -> Option<anyhow::Error> {
    if !error.contains("unable to open") && !error.contains("readonly") {
        return None;
    }
    let folder = fs::canonicalize(path).ok()?.parent()?.to_owned();
    if let Err(cause) = File::open(path) {
        Some(cause.into())
    } else if let Err(cause) = tempfile::tempfile_in(&folder) {
        Some(anyhow!("SQLite keeps further files beside it, but its folder is read-only: {}", cause.kind()))
    } else {
        File::options().write(true).open(path).err().map(|cause| anyhow!("the file is read-only: {cause}"))
    }
}

/// The file that a server has open. SQLite goes on writing to one that was deleted or replaced.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code))]
pub(super) struct ServedFile {
    path: PathBuf,
    /// It stays open, because closing any handle to the file would release SQLite's locks on it.
    file: File,
}

impl ServedFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self { path: path.to_owned(), file: File::open(path)? })
    }

    /// Whether the path still leads to this file, and no backup was copied over it.
    #[cfg(unix)]
    pub fn is_in_place(&self) -> bool {
        use std::os::unix::fs::{FileExt, MetadataExt};
        let check = || -> io::Result<bool> {
            let (own, at_path, mut journal) = (self.file.metadata()?, fs::metadata(&self.path)?, [0]);
            self.file.read_exact_at(&mut journal, JOURNAL_OFFSET as u64)?;
            Ok((own.dev(), own.ino()) == (at_path.dev(), at_path.ino()) && journal == [KEEPS_A_LOG])
        };
        check().unwrap_or(false)
    }

    /// Windows lets nobody delete or rename a file that SQLite has open.
    #[cfg(not(unix))]
    pub fn is_in_place(&self) -> bool {
        true
    }
}
