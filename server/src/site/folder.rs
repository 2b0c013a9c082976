//! The files of a site folder, without editors' backups and file managers' hidden files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use super::{
    mistake::{Document, Mistake, Place},
    report::Report,
};
use crate::assets;

pub const CONFIG: &str = "site.toml";
/// All that is read at the top of the folder. An export or a README may stand beside these.
pub const PARTS: [&str; 7] = [CONFIG, "pages", "modules", "themes", "locales", "names", "static"];
const LARGEST_TEXT: u64 = 2 << 20;

pub struct Entry {
    /// The path in the folder: with slashes, in NFC, and its first segment in lower case.
    pub path: String,
    pub content: Content,
}

pub enum Content {
    BuiltIn(&'static str),
    Disk(PathBuf),
}

pub fn built_in() -> Vec<Entry> {
    assets::SITE.iter().map(|&(path, text)| Entry { path: path.to_owned(), content: Content::BuiltIn(text) }).collect()
}

/// Lists a folder, sorted by path. It fails only if that is no site folder.
pub fn list(folder: &Path, report: &Report) -> Result<Vec<Entry>, Mistake> {
    let whole = Place::file(&folder.display().to_string());
    let root = folder.canonicalize().map_err(|error| whole.mistake(format!("cannot open the site folder: {error}")))?;
    if !root.is_dir() {
        return Err(whole.mistake(format!("this is a file; name the folder that holds {CONFIG}")));
    }
    let place = |path: &Path| Place::file(&path_in(&root, path));
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(&root).min_depth(1).follow_links(true).into_iter().filter_entry(is_wanted);
    while let Some(found) = walk.next() {
        let entry = match found {
            Ok(entry) => entry,
            // An editor's lock file can be a link to nowhere.
            Err(error) if error.path().is_some_and(|path| !is_wanted_path(path, error.depth())) => continue,
            Err(error) => {
                let cause =
                    error.io_error().map_or("this link leads back to a folder above it".into(), io::Error::to_string);
                report.error(error.path().map_or_else(|| whole.clone(), place).mistake(cause));
                continue;
            }
        };
        if entry.path_is_symlink() && !entry.path().canonicalize().is_ok_and(|target| target.starts_with(&root)) {
            report.error(place(entry.path()).mistake("this link leads out of the site folder; copy its target in"));
            if entry.file_type().is_dir() {
                walk.skip_current_dir();
            }
        } else if entry.file_type().is_file() {
            entries.push(Entry { path: path_in(&root, entry.path()), content: Content::Disk(entry.into_path()) });
        }
    }
    if !entries.iter().any(|entry| entry.path == CONFIG) {
        return Err(whole.mistake(format!("there is no {CONFIG} here; `brickfall init DIR` writes a starter site")));
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

fn path_in(root: &Path, path: &Path) -> String {
    let mut names: Vec<String> =
        path.strip_prefix(root).unwrap_or(path).iter().map(|name| name.to_string_lossy().nfc().collect()).collect();
    if let Some(top) = names.first_mut() {
        top.make_ascii_lowercase();
    }
    names.join("/")
}

fn is_wanted(entry: &DirEntry) -> bool {
    is_wanted_path(entry.path(), entry.depth())
}

fn is_wanted_path(path: &Path, depth: usize) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    if depth == 1 { PARTS.contains(&name.as_str()) } else { !is_litter(&name) }
}

/// Whether a file's name, in lower case, is one that no author means to publish.
fn is_litter(name: &str) -> bool {
    let for_web_hosts = [".well-known", ".htaccess"];
    name.starts_with(['.', '#', '~']) && !for_web_hosts.contains(&name)
        || ["~", ".bak", ".orig", ".swp", ".tmp"].iter().any(|end| name.ends_with(end))
        || ["thumbs.db", "desktop.ini", "__macosx"].contains(&name)
}

impl Entry {
    pub fn place(&self) -> Place {
        Place::file(&self.path)
    }

    /// The path below `part`, such as `news/cup.md` below `pages`.
    pub fn below(&self, part: &str) -> Option<&str> {
        self.path.strip_prefix(part)?.strip_prefix('/')
    }

    /// The path below `part` without its extension, if that is one of `extensions` in any case.
    pub fn stem(&self, part: &str, extensions: &[&str]) -> Option<&str> {
        let (stem, extension) = self.below(part)?.rsplit_once('.')?;
        extensions.iter().any(|known| known.eq_ignore_ascii_case(extension)).then_some(stem)
    }

    pub fn read(&self) -> Result<Document, Mistake> {
        let path = match &self.content {
            Content::BuiltIn(text) => return Ok(Document::new(&self.path, text)),
            Content::Disk(path) => path,
        };
        let failed = |error: io::Error| self.place().mistake(error.to_string());
        if fs::metadata(path).map_err(failed)?.len() > LARGEST_TEXT {
            return Err(self.place().mistake("this file is larger than the limit of 2 MiB"));
        }
        let bytes = fs::read(path).map_err(failed)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let document = Document::new(&self.path, &text);
        if let Some(offset) = document.text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
            return Err(document.at(offset).mistake("this is not UTF-8 text; save the file as UTF-8"));
        }
        match document.text.find('\0') {
            Some(offset) => Err(document.at(offset).mistake("this holds a NUL character; remove it, or save as UTF-8")),
            None => Ok(document),
        }
    }
}
