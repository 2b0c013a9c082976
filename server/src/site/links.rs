//! Finds out where an author's link leads.

use std::collections::HashMap;

use brickfall_app::{
    model::route::{Address, Period, Route},
    pages::Target,
};
use brickfall_engine::Mode;
use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use super::{
    config::Config,
    mistake::{Place, nearest},
    names::{anchor, encode},
    plan::Plan,
};
use crate::assets;

pub struct Links<'a> {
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

/// A link that can only be checked once all pages are known.
#[derive(Clone)]
pub struct Promise {
    pub place: Place,
    pub route: Route,
    pub fragment: Option<String>,
}

impl<'a> Links<'a> {
    pub fn new(plan: &'a Plan, config: &'a Config) -> Self {
        let mut sources: HashMap<_, _> =
            plan.files.iter().map(|(path, entry)| (entry.path.to_lowercase(), (*path).to_owned())).collect();
        for (path, text) in plan.pages.iter().flat_map(|(path, texts)| texts.iter().map(move |text| (path, text))) {
            let file = text.entry.path.to_lowercase();
            // `about.md` also names a page that has only `about.en.md` and `about.zh.md`.
            let plain = text.name.language.map(|code| file.replace(&format!(".{code}."), "."));
            sources.extend(plain.into_iter().chain([file]).map(|file| (file, format!("{path}/"))));
        }
        Self { plan, config, sources }
    }

    pub fn resolve(&self, origin: Origin, href: &str) -> Result<Link, String> {
        let scheme = url::Url::parse(href).map(|url| url.scheme().to_owned());
        // A scheme of one letter is a Windows drive.
        if scheme.as_ref().is_ok_and(|scheme| scheme == "file" || scheme.len() == 1) {
            return Err(leaves(href));
        } else if scheme.is_ok() || href.starts_with("//") {
            return Ok(Link { target: Target::Verbatim(href.to_owned()), route: None, fragment: None });
        }
        let (rest, fragment) = href.split_once('#').map_or((href, None), |(rest, id)| (rest, Some(decode(id))));
        let (path, query) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
        let (mut target, route) = match path {
            "" => (Target::Verbatim(String::new()), origin.page.map(|page| Route::Article(page.to_owned()))),
            _ => self.find(origin, &decode(path).replace('\\', "/"), href)?,
        };
        let fragment = fragment.map(|id| if matches!(route, Some(Route::Article(_))) { anchor(&id) } else { id });
        let (Target::Page(link) | Target::File(link) | Target::Verbatim(link)) = &mut target;
        *link += query;
        link.extend(fragment.iter().map(|id| format!("#{}", encode(id).replace("%3D", "="))));
        Ok(Link { target, route, fragment })
    }

    /// Tries `path` as a path to a source file first, and then as a URL.
    fn find(&self, origin: Origin, path: &str, href: &str) -> Result<(Target, Option<Route>), String> {
        let (file, urls) = match path.strip_prefix('/') {
            Some(path) => {
                let url = join("", path).ok_or_else(|| leaves(href))?;
                (format!("pages/{url}"), vec![self.sources.get(&url.to_lowercase()).cloned(), Some(url)])
            }
            None => {
                let file = join(origin.file, path).ok_or_else(|| leaves(href))?;
                let beside = origin.file.split_once('/').and_then(|(_, below)| join(below, path));
                (file, vec![origin.page.and_then(|page| join(&format!("{page}/"), path)), beside])
            }
        };
        let mut urls = self.sources.get(&file.to_lowercase()).cloned().into_iter().chain(urls.into_iter().flatten());
        let found = urls.find_map(|url| self.at(&url).or_else(|| self.at(&format!("{url}/"))));
        found.ok_or_else(|| format!("broken link {href:?}; {}", self.advice(origin, &file)))
    }

    /// What to say of a link to `file`, which the site does not have.
    fn advice(&self, origin: Origin, file: &str) -> String {
        if self.plan.drafts.iter().any(|draft| draft.path.to_lowercase() == file.to_lowercase()) {
            return "that page is a draft".to_owned();
        }
        let pages = self.plan.pages.values().flatten().map(|text| text.entry);
        let files = pages.chain(self.plan.files.values().copied()).map(|entry| entry.path.as_str());
        match nearest(file, files, bare_name) {
            Some(near) => format!("did you mean {:?}?", way(origin.file, near).replace(' ', "%20")),
            None => "this site has no such page or file, and a link to another site starts with https://".to_owned(),
        }
    }

    fn at(&self, url: &str) -> Option<(Target, Option<Route>)> {
        let is_file = |path: &str| self.plan.files.contains_key(path) || assets::paths().any(|own| own == path);
        if is_file(url) || is_file(&format!("{url}index.html")) {
            return Some((Target::File(encode(url)), None));
        }
        let address = Address::parse(url, |code| self.config.languages[1..].iter().any(|known| known == code))?;
        if !offers(&address.route, &self.config.modes, |path| self.plan.pages.contains_key(path)) {
            return None;
        }
        let target = if address.language.is_some() { Target::File } else { Target::Page };
        Some((target(encode(url)), Some(address.route)))
    }
}

/// Whether a site with these modes and pages can have `route`.
pub fn offers(route: &Route, modes: &[Mode], has_page: impl Fn(&str) -> bool) -> bool {
    match route {
        Route::Play(mode) | Route::Scores(mode, _) => modes.contains(mode),
        Route::DailyScores(_) => modes.iter().any(|mode| mode.is_daily()),
        Route::Article(path) => has_page(path),
        Route::Home | Route::Player(_) | Route::Replay(_) | Route::Viewer | Route::Embed => true,
    }
}

/// Whether only a database can show this page.
pub fn needs_database(route: &Route) -> bool {
    match route {
        Route::Scores(_, period) => *period != Period::All,
        Route::DailyScores(_) | Route::Player(_) | Route::Replay(_) => true,
        _ => false,
    }
}

fn leaves(href: &str) -> String {
    format!("the link {href:?} leads out of the site folder; copy its target into static/")
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().nfc().collect()
}

/// The last name in a path, without its extension.
fn bare_name(path: &str) -> &str {
    let name = path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The relative path to `to` from the folder that holds `from`.
fn way(from: &str, to: &str) -> String {
    match (from.split_once('/'), to.split_once('/')) {
        (Some((own, from)), Some((other, to))) if own == other => way(from, to),
        _ => "../".repeat(from.matches('/').count()) + to,
    }
}

/// Follows a relative path from the folder that holds `from`. It is `None` if that leads above the root.
fn join(from: &str, path: &str) -> Option<String> {
    let mut segments: Vec<_> = from.split('/').collect();
    segments.pop();
    for segment in path.split('/') {
        match segment {
            "." => {}
            ".." => drop(segments.pop()?),
            _ => segments.push(segment),
        }
    }
    Some(segments.join("/"))
}
