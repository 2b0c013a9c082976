//! Where a running server gets its site from, and how that stays fresh.

use std::{
    fs,
    path::Path,
    sync::{Arc, PoisonError, RwLock},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use brickfall_app::pages::REVISION_PATH;
use url::Url;

use super::{
    folder::{self, Content},
    load::Input,
    map::{File, Site},
    names::digest,
    report::Report,
};
use crate::{assets::Asset, clock};

/// The folder is polled, since change notifications fail in containers and on shared drives.
const LOOK_EVERY: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct Source(Arc<RwLock<Arc<Site>>>);

impl Source {
    /// Reads `folder`, or the built-in site, and reads it again when a future post is due. With `watch`, it
    /// reads it on each change instead, shows drafts, and puts a mistake on the pages instead of failing.
    pub fn open(folder: Option<&Path>, base_url: Option<&Url>, watch: bool) -> Result<Self> {
        let input = Input { folder: folder.map(Path::to_owned), base_url: base_url.cloned(), is_preview: watch };
        let site = Site::load(folder.filter(|_| !watch), base_url)?;
        let source = Self(Arc::new(RwLock::new(Arc::new(site))));
        if watch {
            let folder = folder.context("--watch needs a folder to watch; name it with --site")?;
            fs::read_dir(folder).with_context(|| format!("cannot open the site folder {}", folder.display()))?;
            source.follow_edits(&input);
            source.repeat_while(|_| true, move |source| source.follow_edits(&input));
        } else if source.current().next_post.is_some() {
            source.repeat_while(|site| site.next_post.is_some(), move |source| source.publish_due_posts(&input));
        }
        if source.current().lacks_feeds() {
            tracing::warn!("the news has no feed, since a feed needs --base-url");
        }
        Ok(source)
    }

    /// The site as it is now. Take it once for each request.
    pub fn current(&self) -> Arc<Site> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn replace(&self, site: Site) {
        // Freeing a large site takes a while, so the old one is dropped after the lock.
        let old = std::mem::replace(&mut *self.0.write().unwrap_or_else(PoisonError::into_inner), Arc::new(site));
        drop(old);
    }

    /// Runs `look` on a thread of its own, for as long as the site `needs_it` and anything else holds this source.
    fn repeat_while(&self, needs_it: fn(&Site) -> bool, look: impl Fn(&Self) + Send + 'static) {
        let source = self.clone();
        thread::spawn(move || {
            while Arc::strong_count(&source.0) > 1 && needs_it(&source.current()) {
                thread::sleep(LOOK_EVERY);
                look(&source);
            }
        });
    }

    fn publish_due_posts(&self, input: &Input) {
        let (last, now) = (self.current(), clock::now());
        if last.next_post.is_some_and(|due| due <= now) {
            self.replace(input.load().unwrap_or_else(|mistake| {
                tracing::error!("a post is due, but the site folder has a mistake: {mistake:#}");
                Site { next_post: Some(now + clock::MINUTE), ..Site::clone(&last) }
            }));
        }
    }

    fn follow_edits(&self, input: &Input) {
        let (revision, last) = (input.folder.as_deref().map(revision).unwrap_or_default(), self.current());
        if last.layout.revision.as_ref() == Some(&revision) {
            return;
        }
        let mut site = input.load().unwrap_or_else(|mistake| {
            tracing::error!("{mistake:#}");
            let mut kept = Site::clone(&last);
            kept.layout.mistake = Some(format!("{mistake:#}"));
            kept
        });
        let answer = Asset { immutable: false, ..Asset::new(REVISION_PATH, revision.clone().into_bytes()) };
        site.files.insert(REVISION_PATH.to_owned(), File::Memory(answer));
        site.layout.revision = Some(revision);
        self.replace(site);
    }
}

/// A hash that changes when any file of the folder does.
fn revision(folder: &Path) -> String {
    let state = |entry: folder::Entry| {
        let file = if let Content::Disk(path) = &entry.content { fs::metadata(path).ok() } else { None };
        (entry.path, file.map(|file| (file.len(), file.modified().ok())))
    };
    let report = Report::default();
    let states = folder::list(folder, &report).map(|entries| entries.into_iter().map(state).collect::<Vec<_>>());
    digest(&format!("{states:?}{:?}", report.finish()))
}
