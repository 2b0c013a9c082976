//! A loaded site: which page or file stands at each path.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    sync::Arc,
};

use brickfall_app::{
    model::{
        env::Host,
        route::{Address, Route, root_from},
    },
    pages::{self, Article, Body, Layout, Page, replay::Replay, scores::Scores},
};
use brickfall_live::protocol::Code;
use percent_encoding::percent_decode_str;

use super::{
    format::Format,
    links::{Promise, offers},
    report::Report,
};
use crate::{
    assets::{self, Asset},
    clock::Millis,
    players::WordList,
};

#[derive(Clone)]
pub struct Site {
    pub layout: Layout,
    /// For each of the layout's editions, the pages by their paths. All have the same paths.
    pub(super) articles: Vec<BTreeMap<String, Arc<Article>>>,
    /// The site's own files by their paths. They override built-in files of the same path.
    pub(super) files: BTreeMap<String, File>,
    /// The pages in the navigation, which are kept for offline reading.
    pub(super) featured: Vec<Route>,
    /// The author's links to pages that only a database can show.
    pub(super) database_links: Vec<Promise>,
    /// How many files are not published, and when the first future post is due.
    pub drafts: usize,
    pub future_posts: usize,
    pub next_post: Option<Millis>,
    pub(super) format: Format,
    pub word_list: WordList,
}

#[derive(Clone, Debug)]
pub enum File {
    Memory(Asset),
    /// A file in the folder's `static/`.
    Disk(PathBuf),
}

/// What stands at a path.
#[derive(Debug)]
pub enum Found {
    File(File),
    /// A page, unless it names a player or a replay that the database lacks.
    Page(Address),
    /// The same path with a slash at its end is a page.
    AddSlash,
    Nothing,
}

impl Site {
    /// Looks up a request's path: below the site's root, percent-encoded, without the query.
    pub fn find(&self, path: &str) -> Found {
        let path = percent_decode_str(path.strip_prefix('/').unwrap_or(path)).decode_utf8_lossy();
        let index = || self.file(&format!("{}/index.html", path.strip_suffix('/')?));
        if let Some(file) = self.file(&path).or_else(index) {
            Found::File(file)
        } else if let Some(address) = self.address(&path) {
            Found::Page(address)
        } else if self.address(&format!("{path}/")).is_some() || self.files.contains_key(&format!("{path}/index.html"))
        {
            Found::AddSlash
        } else {
            Found::Nothing
        }
    }

    pub(super) fn file(&self, path: &str) -> Option<File> {
        self.files.get(path).cloned().or_else(|| assets::find(path).map(File::Memory))
    }

    fn address(&self, path: &str) -> Option<Address> {
        let further = &self.layout.editions[1..];
        let address = Address::parse(path, &self.layout.modes, |code| {
            further.iter().any(|edition| edition.language.code == code)
        })?;
        let has_page = |path: &str| self.articles[0].contains_key(path);
        offers(&address.route, &self.layout.modes, self.layout.is_live, has_page).then_some(address)
    }

    pub(super) fn add(&mut self, path: &str, text: String) {
        self.files.insert(path.to_owned(), File::Memory(Asset::new(path, text.into_bytes())));
    }

    /// Every file, by its path.
    pub fn files(&self) -> Vec<(&str, File)> {
        let built = assets::paths().filter(|path| self.layout.is_live || !assets::is_live(path));
        let built = built.filter(|path| !assets::is_of_console(path));
        let paths: BTreeSet<_> = self.files.keys().map(String::as_str).chain(built).collect();
        paths.into_iter().filter_map(|path| Some((path, self.file(path)?))).collect()
    }

    /// Every route that needs no database.
    pub fn routes(&self) -> Vec<Route> {
        Route::fixed(&self.layout.modes)
            .into_iter()
            .chain(self.articles[0].keys().cloned().map(Route::Article))
            .collect()
    }

    /// Reports each link of the author's to a leaderboard, player or replay that is not `exported`.
    pub fn check_links(&self, exported: impl Fn(&Route) -> bool, report: &Report) {
        for Promise { place, route } in self.database_links.iter().filter(|link| !exported(&link.route)) {
            let (path, why) = (route.path(), if route.is_live() { "needs a server" } else { "comes from a database" });
            report.error(place.mistake(format!("broken link: /{path} {why}, and is not in this export")));
        }
    }

    /// Whether it has news, but not the base URL that a feed needs.
    pub fn lacks_feeds(&self) -> bool {
        self.layout.base_url.is_none() && !self.layout.editions[0].feeds.is_empty()
    }

    /// Whether it has a folder of dated pages, but not the format that makes that a section.
    pub fn lacks_sections(&self) -> bool {
        let is_post = |(path, page): (&String, &Arc<Article>)| path.contains('/') && page.byline.date.is_some();
        self.format == Format::First && self.articles[0].iter().any(is_post)
    }

    /// What a page shows without a database. It is `None` for events, players, the ladder, stored replays and past Daily boards.
    pub fn body(&self, address: &Address) -> Option<Body> {
        Some(match &address.route {
            Route::Home => Body::Play(self.layout.modes[0]),
            Route::Cards => Body::Cards,
            Route::Versus => Body::Versus,
            Route::Lessons => Body::Lessons,
            Route::Puzzles => Body::Puzzles,
            Route::Editor => Body::Editor,
            Route::Rooms => Body::Rooms,
            Route::Room(code) => Body::Room(Code::parse(code)?),
            Route::Quick => Body::Quick,
            Route::Play(mode) => Body::Play(*mode),
            Route::Scores(mode, _) => Body::Scores(Scores::on_this_device(*mode)),
            Route::Viewer => Body::Replay(Replay::default()),
            Route::Console(_) | Route::HostLink(_) => return None,
            Route::Embed => Body::Embed,
            Route::Article(path) => {
                let code = &self.layout.edition(address).language.code;
                let edition = self.layout.editions.iter().position(|edition| edition.language.code == *code)?;
                Body::Article(self.articles[edition].get(path)?.clone())
            }
            Route::Events | Route::Event(_) | Route::Standings(_) | Route::Projector(_) => return None,
            Route::DailyScores(_) | Route::Ladder | Route::Player(_) | Route::Replay(_) => return None,
        })
    }

    pub fn page(&self, address: Address, body: Body, host: Host) -> Page {
        Page::new(&self.layout, address, body, host)
    }

    pub fn render(&self, page: &Page) -> String {
        pages::render(&self.layout, page)
    }

    /// The 404 page for a request of `path`, as given to [`Self::find`].
    pub fn render_not_found(&self, path: &str) -> String {
        let path = path.strip_prefix('/').unwrap_or(path);
        pages::render_not_found(&self.layout, &root_from(path), path)
    }

    /// The pages' Content-Security-Policy, but for `frame-ancestors`.
    pub fn policy(&self) -> &str {
        &self.layout.inline.policy
    }
}
