//! The folder that an export goes to. A new export is built in a hidden folder inside it, and
//! replaces the old one only when it is complete. The folder itself is never replaced, as it may be
//! a checkout, a mount or a working directory. Files that no export wrote are left alone.

use std::{
    collections::BTreeSet,
    ffi::OsString,
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::site::{PARTS, digest};

/// Lists the names at the top of the folder that the next export may replace. The file is published
/// with the site, so it holds their hashes and reveals no unlisted page. An export locks it while it runs.
const MARK: &str = ".brickfall-export";
const MARK_TEXT: &str = "`brickfall export` knows by these lines what it wrote here.\n";
const NEW: &str = ".brickfall-new";
const OLD: &str = ".brickfall-old";

pub struct Destination(PathBuf);

/// A destination that no other export can write to until this is dropped.
pub struct Locked {
    folder: PathBuf,
    mark: File,
}

impl Destination {
    /// Refuses a folder in which an export would destroy something. `site` and `database` are its inputs.
    pub fn check(folder: &Path, site: Option<&Path>, database: Option<&Path>) -> Result<Self> {
        let shown = folder.display();
        let real = real_path(folder).with_context(|| format!("cannot export to {shown}"))?;
        for input in site.iter().chain(&database) {
            let inside = real_path(input)?.starts_with(&real);
            ensure!(!inside, "exporting to {shown} would delete {}; choose another folder", input.display());
        }
        if let Some(site) = site {
            let site = real_path(site)?;
            let read = PARTS.iter().any(|part| real.starts_with(site.join(part)));
            ensure!(!read, "{shown} is among the site's own files; choose another folder");
        }
        if real.exists() && !real.join(MARK).exists() {
            let names = names(&real).with_context(|| format!("cannot export to {shown}"))?;
            if let Some(name) = names.iter().find(|name| !is_expected(name)) {
                bail!(
                    "{shown} is not empty (it holds {}) and is not an earlier export; empty it or choose another folder",
                    name.display()
                );
            }
        }
        Ok(Self(folder.to_owned()))
    }

    /// Creates the folder and locks it. If another export holds it, this calls `on_wait` and waits.
    pub fn lock(self, on_wait: impl FnOnce()) -> Result<Locked> {
        let lock = || -> io::Result<File> {
            fs::create_dir_all(&self.0)?;
            let mark = File::options().read(true).write(true).create(true).truncate(false).open(self.0.join(MARK))?;
            match mark.try_lock() {
                Err(TryLockError::WouldBlock) => {
                    on_wait();
                    mark.lock()?;
                }
                // Some network drives have no locks.
                Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => {}
                result => result?,
            }
            Ok(mark)
        };
        let mark = lock().with_context(|| format!("cannot export to {}", self.0.display()))?;
        Ok(Locked { folder: self.0, mark })
    }
}

impl Locked {
    /// Has `build` fill a new folder, and then swaps that in. If anything fails, the old files stay.
    pub fn replace(self, build: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let (new, old) = (self.folder.join(NEW), self.folder.join(OLD));
        let cannot = || format!("cannot export to {}", self.folder.display());
        for folder in [&new, &old] {
            // Only an export that was killed outright leaves these behind.
            if folder.exists() {
                fs::remove_dir_all(folder).with_context(cannot)?;
            }
            fs::create_dir_all(folder).with_context(cannot)?;
        }
        let result = build(&new).and_then(|()| self.swap(&new, &old).with_context(cannot));
        _ = fs::remove_dir_all(new);
        // After a failure it is empty, unless it holds files that could not be moved back.
        _ = if result.is_ok() { fs::remove_dir_all(old) } else { fs::remove_dir(old) };
        result
    }

    fn swap(&self, new: &Path, old: &Path) -> Result<()> {
        let mut mark = String::new();
        (&self.mark).read_to_string(&mut mark)?;
        let ours: BTreeSet<_> = mark.lines().collect();
        let is_ours = |name: &OsString| ours.contains(line(name).as_str());
        let (coming, mut going) = (names(new)?, names(&self.folder)?);
        going.retain(|name| is_ours(name) || coming.contains(name));
        if let Some(name) = going.iter().find(|name| !is_ours(name) && !is_expected(name)) {
            bail!("it holds {}, which no export wrote and this one would replace; move that away", name.display());
        }
        // List the old names and the new, in case the process is killed between the moves.
        self.mark(going.iter().chain(&coming))?;
        let moves = going.iter().map(|name| (self.folder.join(name), old.join(name)));
        let moves: Vec<_> = moves.chain(coming.iter().map(|name| (new.join(name), self.folder.join(name)))).collect();
        move_all(&moves)?;
        Ok(self.mark(coming.iter())?)
    }

    fn mark<'a>(&self, names: impl Iterator<Item = &'a OsString>) -> io::Result<()> {
        let lines: BTreeSet<_> = names.map(|name| line(name) + "\n").collect();
        let text = MARK_TEXT.to_owned() + &String::from_iter(lines);
        // Through the locked handle, since Windows lets no other write to the file.
        let mut mark = &self.mark;
        mark.rewind()?;
        mark.write_all(text.as_bytes())?;
        mark.set_len(text.len() as u64)
    }
}

/// The mark's line for `name`.
fn line(name: &OsString) -> String {
    digest(&name.to_string_lossy())
}

/// Makes all the moves or none.
fn move_all(moves: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            moves[..done].iter().rev().for_each(|(from, to)| drop(fs::rename(to, from)));
            return Err(io::Error::new(error.kind(), format!("cannot move {}: {error}", from.display())));
        }
    }
    Ok(())
}

/// What git, a static host or a file manager may have put in a folder that is otherwise empty.
fn is_expected(name: &OsString) -> bool {
    let known = [MARK, NEW, OLD, "CNAME", ".nojekyll", ".DS_Store", "Thumbs.db", "desktop.ini"];
    known.iter().any(|known| name == known) || name.to_string_lossy().starts_with(".git")
}

fn names(folder: &Path) -> io::Result<Vec<OsString>> {
    let mut names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

/// The path without links or `..`, even if its last segments do not exist yet.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.canonicalize(), path.parent(), path.file_name()) {
        (Err(error), Some(parent), Some(name)) if error.kind() == io::ErrorKind::NotFound => {
            Ok(real_path(parent)?.join(name))
        }
        (real, ..) => real,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn export(folder: &Path, text: &str, then: impl FnOnce() -> Result<()>) -> Result<()> {
        Destination::check(folder, None, None)?.lock(|| ())?.replace(|new| {
            fs::write(new.join("index.html"), text)?;
            then()
        })
    }

    #[test]
    fn a_failure_while_writing_leaves_the_previous_export() {
        let folder = tempfile::tempdir().unwrap();
        export(folder.path(), "first", || Ok(())).unwrap();
        export(folder.path(), "second", || anyhow::bail!("the disk is full")).unwrap_err();
        assert_eq!(fs::read_to_string(folder.path().join("index.html")).unwrap(), "first");
        assert_eq!(names(folder.path()).unwrap(), [MARK, "index.html"]);
    }

    #[test]
    fn a_failed_move_undoes_those_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::write(at("a"), "").unwrap();
        move_all(&[(at("a"), at("b")), (at("missing"), at("c"))]).unwrap_err();
        assert_eq!(names(folder.path()).unwrap(), ["a"]);
    }
}
