//! Rendering pages off the async threads, and keeping their compressed bytes.
//!
//! A page's key holds all that the page is made from, so no kept page can be stale. One that is no
//! longer asked for is evicted when its room is needed.

use std::{num::NonZero, sync::Arc, thread};

use brickfall_app::{model::api::ScoreRow, pages::Page};
use quick_cache::{Weighter, sync::Cache};
use tokio::sync::Semaphore;

use crate::{
    clock::Millis,
    http::{Content, Encoding, Problem},
    site::Site,
    store::Player,
};

const CAPACITY_BYTES: u64 = 32 * 1024 * 1024;
/// The cache sizes its tables and its shards by this estimate.
const EXPECTED_PAGES: usize = 1024;
/// Roughly what a key holds beside the player's settings.
const KEY_BYTES: usize = 2048;

pub struct PageCache {
    pages: Cache<Key, Content, ByBytes>,
    /// Limits the renders at once, and so their threads and their memory.
    workers: Arc<Semaphore>,
}

/// What the database adds to a page of the site. It is empty while the database is away.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct PageData {
    pub viewer: Option<Viewer>,
    /// The rows for each of the page's `leaders`, as a stranger sees them.
    pub leaders: Vec<Arc<[ScoreRow]>>,
}

/// What a page shows of the player who asked for it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Viewer {
    id: String,
    name: Option<String>,
    is_host: bool,
    /// The settings document, which is parsed only for a render.
    document: String,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    /// The site changes only under `--watch` or when a post is due, and then one of these does too.
    revision: (Option<String>, Option<Millis>),
    path: String,
    data: PageData,
    encoding: Encoding,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, Content> for ByBytes {
    fn weight(&self, key: &Key, page: &Content) -> u64 {
        (KEY_BYTES + key.data.viewer.as_ref().map_or(0, |viewer| viewer.document.len()) + page.size()) as u64
    }
}

impl Default for PageCache {
    fn default() -> Self {
        // With at least two, one long page does not hold up every other miss.
        let workers = thread::available_parallelism().map_or(1, NonZero::get).max(2);
        Self {
            pages: Cache::with_weighter(EXPECTED_PAGES, CAPACITY_BYTES, ByBytes),
            workers: Arc::new(Semaphore::new(workers)),
        }
    }
}

impl PageCache {
    /// `page`, as the site made it, with `data` filled in. Requests that miss together share one render.
    pub async fn get(
        &self,
        site: &Arc<Site>,
        mut page: Page,
        data: PageData,
        encoding: Encoding,
    ) -> Result<Content, Problem> {
        let key =
            Key { revision: (site.layout.revision.clone(), site.next_post), path: page.address.path(), data, encoding };
        let miss = async {
            key.data.fill_in(&mut page);
            self.render(site, encoding, move |site| site.render(&page)).await
        };
        self.pages.get_or_insert_async(&key, miss).await
    }

    /// Renders and compresses a page on a blocking thread, without keeping it.
    pub async fn render(
        &self,
        site: &Arc<Site>,
        encoding: Encoding,
        html: impl FnOnce(&Site) -> String + Send + 'static,
    ) -> Result<Content, Problem> {
        let worker = self.workers.clone().acquire_owned().await.expect("the semaphore is never closed");
        let site = site.clone();
        let rendering = tokio::task::spawn_blocking(move || {
            let _worker = worker;
            Content::html(&html(&site), encoding)
        });
        Ok(rendering.await?)
    }
}

impl PageData {
    pub fn fill_in(&self, page: &mut Page) {
        // A stranger's page has no settings, or its offline copy would reset the browser's own.
        if let Some(viewer) = &self.viewer {
            page.player = Some(viewer.id.clone());
            page.name = viewer.name.clone();
            page.is_host = viewer.is_host;
            page.settings = Some(serde_json::from_str(&viewer.document).unwrap_or_default());
        }
        let marked = |row: &ScoreRow| ScoreRow { mine: page.player.as_ref() == Some(&row.player), ..row.clone() };
        for ((_, shown), rows) in page.leaders.iter_mut().zip(&self.leaders) {
            *shown = rows.iter().map(marked).collect();
        }
    }
}

impl From<Player> for Viewer {
    fn from(Player { id, name, is_host, document, .. }: Player) -> Self {
        Self { id, name, is_host, document }
    }
}
