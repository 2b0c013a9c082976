//! The folder that an export goes to. A new export is built inside it, out of sight, and takes
//! the old one's place only when it is whole. The folder itself stays, as it may be a checkout,
//! a mount or somebody's working directory.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::site::PARTS;

/// Marks a folder as ours to replace.
const MARK: &str = ".brickfall-export";
const MARK_TEXT: &str = "`brickfall export` wrote this folder, and replaces all of it but .git* and CNAME.\n";
const NEW: &str = ".brickfall-new";
const OLD: &str = ".brickfall-old";

pub struct Destination(PathBuf);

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
            let is_foreign = |name: &&OsString| !is_kept(name) && !is_leftover(name);
            if let Some(name) = names.iter().find(is_foreign) {
                anyhow::bail!(
                    "{shown} is not empty (it holds {}) and is not an earlier export; empty it or choose another folder",
                    name.display()
                );
            }
        }
        Ok(Self(folder.to_owned()))
    }

    /// Has `build` fill a new folder, and then swaps that in. If anything fails, the old files stay.
    pub fn replace(&self, build: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let (new, old) = (self.0.join(NEW), self.0.join(OLD));
        let cannot = || format!("cannot export to {}", self.0.display());
        for folder in [&new, &old] {
            // An export that was killed leaves these behind.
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

    fn swap(&self, new: &Path, old: &Path) -> io::Result<()> {
        let coming = names(new)?;
        let mut going = names(&self.0)?;
        going.retain(|name| coming.contains(name) || !is_kept(name));
        if !self.0.join(MARK).exists() {
            fs::write(self.0.join(MARK), MARK_TEXT)?;
        }
        let moves = going.iter().map(|name| (self.0.join(name), old.join(name)));
        let moves: Vec<_> = moves.chain(coming.iter().map(|name| (new.join(name), self.0.join(name)))).collect();
        move_all(&moves)
    }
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

fn is_kept(name: &OsString) -> bool {
    [MARK, NEW, OLD, "CNAME"].iter().any(|kept| name == kept) || name.to_string_lossy().starts_with(".git")
}

/// What a file manager leaves in a folder that looks empty.
fn is_leftover(name: &OsString) -> bool {
    [".DS_Store", "Thumbs.db", "desktop.ini", ".nojekyll"].iter().any(|left| name == left)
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
        Destination::check(folder, None, None)?.replace(|new| {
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
