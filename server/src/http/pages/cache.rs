//! The pages that need no database: games, articles and the viewer.
//!
//! Rendering and compressing one costs a hundred times more than sending it, so it is kept for as
//! long as its site and its top scores stay the same: whole for strangers, and as a [`Stencil`] for
//! players.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::Ordering::SeqCst},
};

use axum::{body::Bytes, http::HeaderMap};
use brickfall_app::{
    model::{api::ScoreRow, env::Host},
    pages::Page,
};

use super::{
    facts::{self, Facts},
    load,
    render::{render, render_once},
    stencil::{self, Stencil},
};
use crate::{
    http::{
        Visitor,
        encoding::{Effort, Encoding},
    },
    site::Site,
    state::App,
};

const MOST_ON_A_SHELF: usize = 256;

#[derive(Default)]
pub struct PageCache {
    whole: Shelf<Bytes>,
    stencils: Shelf<Arc<Stencil>>,
    pub(super) facts: facts::Memory,
}

impl PageCache {
    /// Makes the next page fetch its top scores afresh.
    pub fn boards_changed(&self) {
        self.facts.changes.fetch_add(1, SeqCst);
    }
}

pub(super) async fn page(
    app: &App,
    site: &Arc<Site>,
    mut page: Page,
    visitor: &Visitor,
    headers: &HeaderMap,
) -> (Encoding, Bytes) {
    let facts = if page.host == Host::Embed { Facts::default() } else { Facts::gather(app, &page, visitor).await };
    let path = page.address.path();
    let Some(player) = &facts.player else {
        let encoding = Encoding::accepted(headers);
        let key = Key { path, encoding, has_own_keys: false, leader: None };
        if let Some(html) = app.pages.whole.find(&key, site, &facts) {
            return (encoding, html);
        }
        facts.show_leaders(&mut page);
        let html = encoding.compress(render(site, page).await.as_bytes(), Effort::Thorough);
        app.pages.whole.keep(key, site, &facts, html.clone());
        return (encoding, html);
    };

    let encoding = Encoding::Gzip;
    if !encoding.is_accepted(headers) {
        facts.show_leaders(&mut page);
        load::personalise(&mut page, Some(player));
        return render_once(site, page, headers).await;
    }
    let settings = player.settings();
    let has_own_keys = stencil::has_own_keys(&settings);
    let key = Key { path, encoding, has_own_keys, leader: facts.leader().map(Into::into) };
    let stencil = match app.pages.stencils.find(&key, site, &facts) {
        Some(stencil) => stencil,
        None => {
            facts.show_leaders(&mut page);
            let stencil = Arc::new(Stencil::cut(site, page, has_own_keys).await);
            app.pages.stencils.keep(key, site, &facts, stencil.clone());
            stencil
        }
    };
    (encoding, stencil.fill(site, player, &settings))
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    path: String,
    encoding: Encoding,
    has_own_keys: bool,
    /// The player whose row of the top scores is marked.
    leader: Option<String>,
}

struct Kept<T> {
    site: Arc<Site>,
    leaders: Vec<Arc<[ScoreRow]>>,
    page: T,
}

struct Shelf<T>(Mutex<HashMap<Key, Kept<T>>>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Shelf<T> {
    fn find(&self, key: &Key, site: &Arc<Site>, facts: &Facts) -> Option<T> {
        let is_fresh = |kept: &&Kept<T>| Arc::ptr_eq(&kept.site, site) && kept.leaders == facts.leaders;
        self.lock().get(key).filter(is_fresh).map(|kept| kept.page.clone())
    }

    fn keep(&self, key: Key, site: &Arc<Site>, facts: &Facts, page: T) {
        let mut shelf = self.lock();
        if shelf.len() >= MOST_ON_A_SHELF {
            shelf.clear();
        }
        shelf.insert(key, Kept { site: site.clone(), leaders: facts.leaders.clone(), page });
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Key, Kept<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
