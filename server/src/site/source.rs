//! Where a running server gets its site from, and how `--watch` keeps that fresh.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, PoisonError, RwLock},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use brickfall_app::pages::REVISION_PATH;
use url::Url;

use super::{
    folder::{self, Content},
    map::{File, Site},
    names::digest,
};
use crate::assets::Asset;

/// The folder is polled, since change notifications fail in containers and on shared drives.
const LOOK_EVERY: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct Source(Arc<RwLock<Arc<Site>>>);

impl Source {
    /// Reads `folder`, or the built-in site. With `watch`, it reads the folder again on each change,
    /// and a mistake in it is shown on the pages instead of being an error.
    pub fn open(folder: Option<&Path>, base_url: Option<&Url>, watch: bool) -> Result<Self> {
        let source = |site| Self(Arc::new(RwLock::new(Arc::new(site))));
        if !watch {
            return load(folder, base_url).map(source);
        }
        let folder = folder.context("--watch needs a folder to watch; name it with --site")?;
        fs::read_dir(folder).with_context(|| format!("cannot open the site folder {}", folder.display()))?;
        let watcher =
            Watcher { source: source(Site::load(None, base_url)?), folder: folder.into(), base_url: base_url.cloned() };
        watcher.look();
        let source = watcher.source.clone();
        thread::spawn(move || {
            while Arc::strong_count(&watcher.source.0) > 1 {
                thread::sleep(LOOK_EVERY);
                watcher.look();
            }
        });
        Ok(source)
    }

    /// The site as it is now. Take it once for each request.
    pub fn current(&self) -> Arc<Site> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn load(folder: Option<&Path>, base_url: Option<&Url>) -> Result<Site> {
    let site = Site::load(folder, base_url)?;
    for warning in &site.warnings {
        tracing::warn!("{warning}");
    }
    Ok(site)
}

struct Watcher {
    source: Source,
    folder: PathBuf,
    base_url: Option<Url>,
}

impl Watcher {
    fn look(&self) {
        let (revision, last) = (self.revision(), self.source.current());
        if last.layout.revision.as_ref() == Some(&revision) {
            return;
        }
        let mut site = load(Some(&self.folder), self.base_url.as_ref()).unwrap_or_else(|mistake| {
            tracing::error!("{mistake:#}");
            let mut kept = Site::clone(&last);
            kept.layout.mistake = Some(format!("{mistake:#}"));
            kept
        });
        let answer = Asset { immutable: false, ..Asset::new(REVISION_PATH, revision.clone().into_bytes()) };
        site.files.insert(REVISION_PATH.to_owned(), File::Memory(answer));
        site.layout.revision = Some(revision);
        *self.source.0.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(site);
    }

    /// A hash that changes when any file of the folder does.
    fn revision(&self) -> String {
        let state = |entry: folder::Entry| {
            let file = if let Content::Disk(path) = &entry.content { fs::metadata(path).ok() } else { None };
            (entry.path, file.map(|file| (file.len(), file.modified().ok())))
        };
        let states = folder::list(&self.folder).map(|entries| entries.into_iter().map(state).collect::<Vec<_>>());
        digest(&format!("{states:?}"))
    }
}
