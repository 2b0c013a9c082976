//! Site folders, through the real `init`, `export` and `serve`.

mod check;
mod docs;
mod export;
mod live;
mod mistakes;
mod moving;
mod news;
mod pages;
mod puzzles;
mod saved;
mod watch;
mod word_list;

use std::{
    collections::BTreeMap,
    fmt::Display,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;
use walkdir::WalkDir;

/// A working directory, with a site folder at `site` and its export at `out`.
struct Desk(TempDir);

impl Desk {
    fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A site with these files, and an empty `site.toml` unless that is among them.
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self::empty();
        for (path, text) in [("site.toml", "")].iter().chain(files) {
            desk.write(&format!("site/{path}"), text);
        }
        desk
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = crate::support::brickfall();
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
    }

    /// The output of a command, or its complaint.
    fn run(&self, arguments: &str) -> Result<String, String> {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn export(&self) -> Result<String, String> {
        self.run("export out --site site")
    }

    /// What an export that succeeds has to complain of.
    fn warnings(&self) -> String {
        let output = self.command("export out --site site").output().unwrap();
        let warnings = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{warnings}");
        warnings
    }

    /// Every file below `folder`, by its path there.
    fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        files_in(&self.path(folder))
    }
}

fn files_in(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = WalkDir::new(root).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
    files.map(|file| (name(file.path()), fs::read(file.path()).unwrap())).collect()
}

/// A desk whose site is the stored sample `site-NAME`, each file renamed and saved again by `save`.
fn saved_sample(name: impl Display, save: impl Fn(String, Vec<u8>) -> (String, Vec<u8>)) -> Desk {
    let desk = Desk::empty();
    for (path, bytes) in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/samples/site-{name}"))) {
        let (path, bytes) = save(path, bytes);
        desk.write(&format!("site/{path}"), bytes);
    }
    desk
}

fn sample_desk() -> Desk {
    saved_sample(1, |path, bytes| (path, bytes))
}

fn second_sample_desk() -> Desk {
    saved_sample(2, |path, bytes| (path, bytes))
}

/// What stands between each `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    text.split(start).skip(1).map(|rest| rest.split(end).next().unwrap()).collect()
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

#[track_caller]
fn assert_same(left: &BTreeMap<String, Vec<u8>>, right: &BTreeMap<String, Vec<u8>>) {
    let differing: Vec<_> =
        left.keys().chain(right.keys()).filter(|path| left.get(*path) != right.get(*path)).collect();
    assert!(differing.is_empty(), "these files differ: {differing:?}");
}
