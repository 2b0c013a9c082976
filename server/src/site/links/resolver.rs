//! Finds out where an author's link leads.

use std::collections::HashMap;

use brickfall_app::{
    model::{
        route::{Address, Route},
        variant::Variant,
    },
    pages::Target,
};
use brickfall_live::protocol::Code;

use crate::{
    assets,
    site::{
        config::Config,
        names::{anchor, decode, encode},
        plan::{Plan, Section, join},
    },
};

pub struct Resolver<'a> {
    plan: &'a Plan<'a>,
    config: &'a Config,
    /// The URL path of each file, by its path in the folder in lower case.
    sources: HashMap<String, String>,
}

/// Where a link stands.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// The path in the folder that relative links start from.
    pub file: &'a str,
    /// The path of its page, if it is in a page.
    pub page: Option<&'a str>,
}

pub struct Link {
    pub target: Target,
    pub route: Option<Route>,
    /// The id that it leads to on that page.
    pub fragment: Option<String>,
}

pub enum Broken {
    /// It leads out of the site folder.
    Outside,
    /// It names this path in the folder, where nothing is.
    Missing(String),
}

impl<'a> Resolver<'a> {
    pub fn new(plan: &'a Plan, config: &'a Config) -> Self {
        let mut sources: HashMap<_, _> =
            plan.files.iter().map(|(path, entry)| (entry.path.to_lowercase(), (*path).to_owned())).collect();
        for (path, text) in plan.pages.iter().flat_map(|(path, page)| page.0.iter().map(move |text| (path, text))) {
            let file = text.entry.path.to_lowercase();
            // `about.md` also names a page that has only `about.en.md` and `about.zh.md`.
            let plain = text.name.language.map(|code| file.replace(&format!(".{code}."), "."));
            sources.extend(plain.into_iter().chain([file]).map(|file| (file, format!("{path}/"))));
        }
        Self { plan, config, sources }
    }

    pub fn resolve(&self, origin: Origin, href: &str) -> Result<Link, Broken> {
        let scheme = url::Url::parse(href).map(|url| url.scheme().to_owned());
        // A scheme of one letter is a Windows drive.
        if scheme.as_ref().is_ok_and(|scheme| scheme == "file" || scheme.len() == 1) {
            return Err(Broken::Outside);
        } else if scheme.is_ok() || href.starts_with("//") {
            return Ok(Link { target: Target::Verbatim(href.to_owned()), route: None, fragment: None });
        }
        let (rest, fragment) = href.split_once('#').map_or((href, None), |(rest, id)| (rest, Some(decode(id))));
        let (path, query) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
        let path = decode(path).replace('\\', "/");
        let (mut target, route) = match path.as_str() {
            "" => (Target::Verbatim(String::new()), origin.page.map(|page| Route::Article(page.to_owned()))),
            // Zola's `@/` is the top of the content folder, unless the site has a folder of that name.
            path => self.find(origin, path).or_else(|broken| {
                self.find(Origin { file: "pages/", page: None }, path.strip_prefix("@/").ok_or(broken)?)
            })?,
        };
        let fragment = fragment.map(|id| if matches!(route, Some(Route::Article(_))) { anchor(&id) } else { id });
        let (Target::Page(link) | Target::File(link) | Target::Verbatim(link)) = &mut target;
        *link += query;
        link.extend(fragment.iter().map(|id| format!("#{}", encode(id).replace("%3D", "="))));
        Ok(Link { target, route, fragment })
    }

    /// Tries `path` as a path to a source file first, and then as a URL.
    fn find(&self, origin: Origin, path: &str) -> Result<(Target, Option<Route>), Broken> {
        let (file, urls) = match path.strip_prefix('/') {
            Some(path) => {
                let url = join("", path).ok_or(Broken::Outside)?;
                (format!("pages/{url}"), vec![self.sources.get(&url.to_lowercase()).cloned(), Some(url)])
            }
            None => {
                let file = join(origin.file, path).ok_or(Broken::Outside)?;
                let beside = origin.file.split_once('/').and_then(|(_, below)| join(below, path));
                (file, vec![origin.page.and_then(|page| join(&format!("{page}/"), path)), beside])
            }
        };
        let urls = self.sources.get(&file.to_lowercase()).cloned().into_iter().chain(urls.into_iter().flatten());
        let urls: Vec<_> = urls.flat_map(|url| [format!("{url}/"), url].into_iter().rev()).collect();
        let found = urls.iter().find_map(|url| self.at(url));
        found.or_else(|| urls.iter().find_map(|url| self.generated_at(url))).ok_or(Broken::Missing(file))
    }

    fn at(&self, url: &str) -> Option<(Target, Option<Route>)> {
        let is_file = |path: &str| self.plan.files.contains_key(path) || assets::paths().any(|own| own == path);
        if is_file(url) || is_file(&format!("{url}index.html")) {
            return Some((Target::File(encode(url)), None));
        }
        let address = Address::parse(url, &self.config.modes, |code| {
            self.config.languages[1..].iter().any(|known| known == code)
        })?;
        if !offers(&address.route, &self.config.modes, self.config.is_live, |path| self.plan.has_page(path)) {
            return None;
        }
        let target = if address.language.is_some() { Target::File } else { Target::Page };
        Some((target(encode(url)), Some(address.route)))
    }

    /// The page that an alias leads to, or a feed.
    fn generated_at(&self, url: &str) -> Option<(Target, Option<Route>)> {
        let aliases = &self.plan.aliases;
        match aliases.get(url).or_else(|| aliases.get(&format!("{url}index.html"))) {
            Some(page) => self.at(&format!("{page}/")),
            None => {
                let is_feed =
                    url.ends_with(".xml") && self.plan.sections.iter().map(Section::feed).any(|feed| feed == url);
                is_feed.then(|| (Target::Page(encode(url)), None))
            }
        }
    }
}

/// Whether a site with these modes and pages can have `route`.
pub fn offers(route: &Route, modes: &[Variant], is_live: bool, has_page: impl Fn(&str) -> bool) -> bool {
    match route {
        Route::Play(mode) | Route::Scores(mode, _) => modes.contains(mode),
        Route::DailyScores(_) => modes.iter().any(|mode| mode.is_daily()),
        Route::Article(path) => has_page(path),
        Route::Rooms | Route::Quick | Route::Ladder => is_live,
        Route::Room(code) => is_live && Code::parse(code).is_some(),
        Route::Events | Route::Event(_) | Route::Standings(_) | Route::Projector(_) => true,
        Route::Home
        | Route::Cards
        | Route::Versus
        | Route::Lessons
        | Route::Puzzles
        | Route::Editor
        | Route::Player(_)
        | Route::Replay(_)
        | Route::Viewer
        | Route::Console(_)
        | Route::HostLink(_)
        | Route::Embed => true,
    }
}
