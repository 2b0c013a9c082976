//! Follows links while pages are rendered, and reports the broken ones when all pages are known.

use std::{
    collections::BTreeSet,
    sync::{Mutex, PoisonError},
};

use brickfall_app::{
    model::route::{Period, Route},
    pages::{Status, Target},
};

use super::resolver::{Broken, Link, Origin, Resolver};
use crate::site::{
    config::Config,
    mistake::{Mistake, Place, nearest, suggestion},
    plan::Plan,
    report::Report,
};

/// A suggestion compares a link with every file or heading, so only the first broken links get one.
const MOST_SUGGESTIONS: usize = 20;

pub struct Links<'a> {
    resolver: Resolver<'a>,
    plan: &'a Plan<'a>,
    report: &'a Report,
    pending: Mutex<Vec<(Place, Pending)>>,
}

/// A link to a page that only a database can show, or to one of live play.
#[derive(Clone)]
pub struct Promise {
    pub place: Place,
    pub route: Route,
}

enum Pending {
    /// `href` in the file `from` names `file`, which the site lacks.
    Missing {
        href: String,
        from: String,
        file: String,
    },
    Heading {
        page: String,
        id: String,
    },
    Database(Route),
}

impl<'a> Links<'a> {
    pub fn new(plan: &'a Plan, config: &'a Config, report: &'a Report) -> Self {
        Self { resolver: Resolver::new(plan, config), plan, report, pending: Mutex::default() }
    }

    /// Where `href` leads. A broken link gives `None`, and is reported.
    pub fn follow(&self, origin: Origin, href: &str, place: Place) -> Option<Link> {
        let link = match self.resolver.resolve(origin, href) {
            Ok(link) => link,
            Err(Broken::Outside) => {
                let advice = "leads out of the site folder; copy its target into static/";
                self.report.error(place.mistake(format!("the link {href:?} {advice}")));
                return None;
            }
            Err(Broken::Missing(file)) => {
                self.put_off(place, Pending::Missing { href: href.to_owned(), from: origin.file.to_owned(), file });
                return None;
            }
        };
        match &link.route {
            Some(Route::Article(page)) => {
                // Only an author who watches the folder gets this far with a link to such a page.
                if let Some(reason) = self.plan.pages.get(page).and_then(|page| why_unpublished(page.status()))
                    && !self.plan.unpublished.contains_key(&origin.file.to_lowercase())
                {
                    self.report.warn(place.mistake(format!("the link {href:?} would stop an export; {reason}")));
                }
                if let Some(id) = link.fragment.clone() {
                    self.put_off(place, Pending::Heading { page: page.clone(), id });
                }
            }
            Some(route) if needs_database(route) || route.is_live() => {
                self.put_off(place, Pending::Database(route.clone()));
            }
            _ => {}
        }
        Some(link)
    }

    pub fn leads_somewhere(&self, origin: Origin, href: &str) -> bool {
        self.resolver.resolve(origin, href).is_ok()
    }

    /// A picture that a key names: beside `origin`, from the site's root, or on another site.
    pub fn picture(&self, origin: Origin, href: &str, place: &Place) -> Result<Target, Mistake> {
        let is_picture = |link: &Link| match &link.target {
            Target::File(_) => link.route.is_none(),
            Target::Verbatim(url) => url.starts_with("https://"),
            Target::Page(_) => false,
        };
        let found = [href, &format!("/{href}")].map(|href| self.resolver.resolve(origin, href).ok().filter(is_picture));
        let advice = "put it in static/, or give an https:// URL";
        let missing = || place.mistake(format!("there is no picture {href:?}; {advice}"));
        found.into_iter().flatten().next().map(|link| link.target).ok_or_else(missing)
    }

    fn put_off(&self, place: Place, pending: Pending) {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner).push((place, pending));
    }

    /// Reports the broken links, given the ids in each page. What is left depends on a database.
    pub fn finish<'i>(&self, ids_of: impl Fn(&str) -> &'i BTreeSet<String>) -> Vec<Promise> {
        let mut pending = std::mem::take(&mut *self.pending.lock().unwrap_or_else(PoisonError::into_inner));
        pending.sort_by(|a, b| a.0.cmp(&b.0));
        let (mut promises, mut broken) = (Vec::new(), 0);
        for (place, pending) in pending {
            let may_suggest = broken < MOST_SUGGESTIONS;
            let message = match pending {
                Pending::Database(route) => {
                    promises.push(Promise { place, route });
                    continue;
                }
                // Browsers take the first two for the top of any page.
                Pending::Heading { page, id } if id.is_empty() || id == "top" || ids_of(&page).contains(&id) => {
                    continue;
                }
                Pending::Heading { page, id } => {
                    let ids = ids_of(&page).iter().map(String::as_str).take_while(|_| may_suggest);
                    format!("broken link: /{page}/ has no heading #{id}{}", suggestion(&id, ids))
                }
                Pending::Missing { href, from, file } => {
                    format!("broken link {href:?}; {}", self.advice(&from, &file, may_suggest))
                }
            };
            self.report.error(place.mistake(message));
            broken += 1;
        }
        promises
    }

    /// What to say of a link in `from` to `file`, which the site does not have.
    fn advice(&self, from: &str, file: &str, may_suggest: bool) -> String {
        if let Some(reason) = self.plan.unpublished.get(&file.to_lowercase()).copied().and_then(why_unpublished) {
            return reason.to_owned();
        }
        let pages = self.plan.pages.values().flat_map(|page| &page.0).map(|text| text.entry);
        let files = pages.chain(self.plan.files.values().copied()).map(|entry| entry.path.as_str());
        match nearest(file, files.take_while(|_| may_suggest), bare_name) {
            Some(near) => format!("did you mean {:?}?", way(from, near).replace(' ', "%20")),
            None => "this site has no such page or file, and a link to another site starts with https://".to_owned(),
        }
    }
}

fn why_unpublished(status: Status) -> Option<&'static str> {
    match status {
        Status::Published => None,
        Status::Scheduled => Some("that page's date is in the future"),
        Status::Draft => Some("that page is a draft"),
    }
}

fn needs_database(route: &Route) -> bool {
    match route {
        Route::Scores(_, period) => *period != Period::All,
        Route::Events | Route::Event(_) | Route::Standings(_) | Route::Projector(_) => true,
        Route::DailyScores(_) | Route::Ladder | Route::Player(_) | Route::Replay(_) => true,
        _ => false,
    }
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
