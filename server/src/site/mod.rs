//! A site: its folder read into memory, and what stands at each of its paths.

mod policy;
mod source;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Result;
use brickfall_app::{
    model::{
        env::Host,
        route::{Address, Route, root_from},
    },
    pages::{self, Article, Body, Edition, Language, Layout, Module, Page, replay::Replay, scores::Scores},
};
use brickfall_engine::Mode;
use percent_encoding::percent_decode_str;
use url::Url;

pub use self::source::Source;
use crate::assets::{self, Asset};

#[derive(Clone)]
pub struct Site {
    pub layout: Layout,
    /// Each page by its path, in the order of the layout's editions.
    articles: BTreeMap<String, Vec<Arc<Article>>>,
    /// The site's own files by their paths. They take the place of the binary's.
    files: BTreeMap<String, File>,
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
    /// Reads a site folder, or the built-in one.
    pub fn load(_folder: Option<&Path>, base_url: Option<&Url>) -> Result<Self> {
        let mut editions = Vec::new();
        for (code, catalogue) in assets::LOCALES {
            let language = Language::parse(code, catalogue)?;
            editions.push(Edition {
                title: "Brickfall".to_owned(),
                description: language.text.get("page.description"),
                language,
                navigation: Vec::new(),
                left: vec![Module::Keys, Module::YourGames],
                right: vec![Module::TopScores],
            });
        }
        let layout = Layout {
            editions,
            modes: Mode::ALL.to_vec(),
            themes: ["classic", "window", "bubble"].map(String::from).to_vec(),
            stylesheets: Vec::new(),
            base_url: base_url.map(|url| format!("{}/", url.as_str().trim_end_matches('/'))),
            assets: assets::FOLDER.to_owned(),
            inline: policy::inline(),
            watch: None,
            mistake: None,
        };
        let manifest = File::Memory(Asset::new("manifest.webmanifest", &b"{}"[..]));
        Ok(Self { layout, articles: BTreeMap::new(), files: [("manifest.webmanifest".to_owned(), manifest)].into() })
    }

    /// Looks up a request's path: below the site's root, percent-encoded, without the query.
    pub fn find(&self, path: &str) -> Found {
        let path = percent_decode_str(path.strip_prefix('/').unwrap_or(path)).decode_utf8_lossy();
        if let Some(file) = self.file(&path).or_else(|| self.file(&format!("{path}index.html"))) {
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

    fn file(&self, path: &str) -> Option<File> {
        self.files.get(path).cloned().or_else(|| assets::find(path).map(File::Memory))
    }

    fn address(&self, path: &str) -> Option<Address> {
        let further = &self.layout.editions[1..];
        let address = Address::parse(path, |code| further.iter().any(|edition| edition.language.code == code))?;
        let exists = match &address.route {
            Route::Play(mode) | Route::Scores(mode, _) => self.layout.modes.contains(mode),
            Route::DailyScores(_) => self.layout.modes.iter().any(|mode| mode.is_daily()),
            Route::Article(path) => self.articles.contains_key(path),
            Route::Home | Route::Player(_) | Route::Replay(_) | Route::Viewer | Route::Embed => true,
        };
        exists.then_some(address)
    }

    /// What a page shows without a database. A player, a stored replay or a past day has nothing.
    pub fn body(&self, address: &Address) -> Option<Body> {
        Some(match &address.route {
            Route::Home => Body::Play(self.layout.modes[0]),
            Route::Play(mode) => Body::Play(*mode),
            Route::Scores(mode, _) => Body::Scores(Scores::on_this_device(*mode)),
            Route::Viewer => Body::Replay(Replay::default()),
            Route::Embed => Body::Embed,
            Route::Article(path) => {
                let code = &self.layout.edition(address).language.code;
                let edition = self.layout.editions.iter().position(|edition| edition.language.code == *code)?;
                Body::Article(self.articles.get(path)?.get(edition)?.clone())
            }
            Route::DailyScores(_) | Route::Player(_) | Route::Replay(_) => return None,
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
        pages::render_not_found(&self.layout, &root_from(path.strip_prefix('/').unwrap_or(path)))
    }

    /// The pages' Content-Security-Policy, but for `frame-ancestors`.
    pub fn policy(&self) -> &str {
        &self.layout.inline.policy
    }
}
