//! What all pages of one site have in common.

use std::sync::Arc;

use super::{
    Language,
    prose::{Article, Link, Target},
};
use crate::model::{
    route::{Address, Route},
    variant::Variant,
};

/// Where a page asks whether a watched folder has changed.
pub const REVISION_PATH: &str = "assets/revision.txt";

#[derive(Clone)]
pub struct Layout {
    /// The site in each of its languages, the default one first. Never empty.
    pub editions: Vec<Edition>,
    /// The modes shown, the front page's first. Never empty.
    pub modes: Vec<Variant>,
    /// Whether it has rooms and quick matches. An export never does.
    pub is_live: bool,
    /// Whether it has a list of events. An export has one only if its database has a finished public event.
    pub lists_events: bool,
    /// The themes' names, the default one first.
    pub themes: Vec<String>,
    /// The paths of the site's own style sheets.
    pub stylesheets: Vec<String>,
    /// The picture beside the title.
    pub logo: Option<Target>,
    /// The picture for link previews.
    pub image: Option<Target>,
    /// The site's public URL, ending in a slash, if it is known.
    pub base_url: Option<String>,
    /// The path of this release's built files, ending in a slash.
    pub assets: String,
    pub inline: Inline,
    /// While the site's folder is watched: a word for its state, which is also at [`REVISION_PATH`].
    pub revision: Option<String>,
    /// What is wrong with the watched folder now. The rest is its last good state.
    pub mistake: Option<String>,
}

/// Code that stands in the HTML itself, to save the first paint a round trip.
#[derive(Clone)]
pub struct Inline {
    /// `early.js`.
    pub script: &'static str,
    /// The whole style sheet, for play pages. Without it they link to the file.
    pub style: Option<&'static str>,
    /// `page.css` alone, for the 404 page.
    pub page_style: &'static str,
    /// The Content-Security-Policy that allows these three by their hashes.
    pub policy: String,
}

/// The site in one language.
#[derive(Clone)]
pub struct Edition {
    pub language: Language,
    pub title: String,
    pub description: String,
    pub navigation: Vec<Link>,
    /// The boxes to the left of the game, from the top.
    pub left: Vec<Module>,
    pub right: Vec<Module>,
    /// HTML like an article's.
    pub footer: Option<Arc<str>>,
    /// One for each section. They exist only on a site with a base URL.
    pub feeds: Vec<Link>,
}

/// A box beside the game.
#[derive(Clone)]
pub enum Module {
    Keys,
    YourGames,
    TopScores,
    Own(Arc<Article>),
}

impl Edition {
    /// The modes whose top scores stand beside a game of `mode`.
    pub(super) fn leaders(&self, mode: Variant) -> Vec<Variant> {
        let shown = |module: &Module| match module {
            Module::TopScores => mode.ranking().map(|_| mode).into_iter().collect(),
            Module::Own(article) => article.leaders().collect(),
            Module::Keys | Module::YourGames => Vec::new(),
        };
        self.left.iter().chain(&self.right).flat_map(shown).collect()
    }
}

impl Layout {
    /// The edition that `address` belongs to.
    pub fn edition(&self, address: &Address) -> &Edition {
        let named = |edition: &&Edition| Some(&edition.language.code) == address.language.as_ref();
        self.editions.iter().find(named).unwrap_or(&self.editions[0])
    }

    /// Where `route` is in each language.
    pub fn translations<'a>(&'a self, route: &'a Route) -> impl Iterator<Item = (&'a Edition, Address)> {
        self.editions.iter().enumerate().map(|(index, edition)| {
            let language = (index > 0).then(|| edition.language.code.clone());
            (edition, Address { language, route: route.clone() })
        })
    }

    /// The Content-Security-Policy of the page at `route`, but for `frame-ancestors`.
    pub fn policy(&self, route: &Route) -> String {
        // Older Safari does not count a WebSocket as 'self', and behind a proxy the page's own host is not known.
        let sockets = if route.is_live() { "; connect-src 'self' ws: wss:" } else { "" };
        [&self.inline.policy, sockets].concat()
    }

    /// The route of a mode's game. The first mode's is the front page.
    pub fn play_route(&self, mode: Variant) -> Route {
        if mode == self.modes[0] { Route::Home } else { Route::Play(mode) }
    }
}
