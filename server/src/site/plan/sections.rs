//! The folders of dated pages, and the URLs of their lists.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use super::urls::Urls;
use crate::site::{
    date::Moment,
    mistake::Place,
    names::{Name, tag_slug},
    report::Report,
    text::{self, Translations},
};

const POSTS_ON_A_PAGE: usize = 10;

pub struct Section {
    /// The URL path of its list.
    pub path: String,
    /// Its folder's name as it was typed, for a section without an index page.
    pub name: String,
    /// Newest first.
    pub posts: Vec<Post>,
    pub all: List,
    /// A list for each tag, by the tag's slug.
    pub tags: BTreeMap<String, List>,
    /// False if the site has a file of its own at the feed's path.
    pub needs_feed: bool,
}

pub struct Post {
    pub path: String,
    pub date: Moment,
    pub updated: Moment,
}

/// Some of a section's posts, on one or more pages.
pub struct List {
    pub tag: Option<String>,
    /// Indices into the section's posts.
    pub posts: Vec<usize>,
    pub per_page: usize,
    /// The URL path of each page. It is `None` where one of the site's own files is in the way.
    pub pages: Vec<Option<String>>,
}

impl Section {
    pub fn feed(&self) -> String {
        format!("{}/atom.xml", self.path)
    }

    pub fn lists(&self) -> impl Iterator<Item = &List> {
        [&self.all].into_iter().chain(self.tags.values())
    }
}

type Pages<'a> = BTreeMap<String, Translations<'a>>;
/// A page with its URL path.
type Placed<'p, 'a> = (&'p String, &'p Translations<'a>);

/// A dated page belongs to the nearest folder above it that has an index page, or else to its top folder.
pub fn plan<'a>(pages: &Pages<'a>, urls: &mut Urls<'a>, report: &Report) -> Vec<Section> {
    let by_source: HashMap<_, Placed> = pages.iter().map(|page| (page.1.original().name.path.as_str(), page)).collect();
    let is_news = |page: &Translations| page.0.iter().all(|text| !text.front.is_not_news);
    let mut folders: BTreeMap<&str, Vec<Placed>> = BTreeMap::new();
    for placed in pages.iter().filter(|(_, page)| is_news(page)) {
        let source = &placed.1.original().name.path;
        let above = || source.match_indices('/').map(|(end, _)| &source[..end]);
        let folder = above().rfind(|folder| by_source.contains_key(folder)).or(above().next());
        folders.entry(folder.unwrap_or_default()).or_default().push(placed);
    }
    let at_the_top = folders.remove("").unwrap_or_default();
    folders.retain(|folder, members| {
        members.iter().any(|(_, page)| page.date().is_some())
            && by_source.get(folder).is_none_or(|(_, index)| is_news(index))
    });

    let is_index = |page: &Translations| folders.contains_key(page.original().name.path.as_str());
    // A page with an error may well have a date that could not be read.
    let faulty = report.faulty_files();
    let is_undated = |page: &Translations| page.date().is_none() && !faulty.contains(&page.original().entry.path);
    for (_, page) in folders.values().flatten().filter(|(_, page)| is_undated(page) && !is_index(page)) {
        let advice = "this page has no date, so its section does not list it; give it one, or `news: false`";
        report.warn(page.original().entry.place().mistake(advice));
    }
    if folders.is_empty() && at_the_top.iter().filter(|(_, page)| page.date().is_some()).count() > 1 {
        report.warn(Place::file("pages").mistake("dated pages are listed only inside a folder, such as pages/news/"));
    }
    let mut planner = Planner { pages, urls, report };
    folders
        .iter()
        .filter_map(|(folder, members)| planner.section(folder, by_source.get(folder).copied(), members))
        .collect()
}

struct Planner<'p, 'a> {
    pages: &'p Pages<'a>,
    urls: &'p mut Urls<'a>,
    report: &'p Report,
}

impl<'a> Planner<'_, 'a> {
    fn section(&mut self, folder: &str, index: Option<Placed<'_, 'a>>, members: &[Placed<'_, 'a>]) -> Option<Section> {
        let mut dated: Vec<_> = members.iter().filter_map(|&(path, page)| Some((page.date()?, path, page))).collect();
        dated.sort_by_key(|&(date, ..)| Reverse(date));
        let entry = dated.first()?.2.original().entry;
        let path = index.map_or(folder, |(path, _)| path);
        let per_page = index.and_then(|(_, page)| page.first(|front| front.paginate_by)).unwrap_or(POSTS_ON_A_PAGE);
        let source = entry.path.as_str();
        let all = self.list(path, None, (0..dated.len()).collect(), per_page, source);
        all.pages[0].as_ref()?;

        // Oldest first, so that a new post's spelling of a tag does not rename it.
        let mut tagged: BTreeMap<String, (&String, Vec<usize>)> = BTreeMap::new();
        for (position, (.., page)) in dated.iter().enumerate().rev() {
            for tag in page.0.iter().flat_map(|text| &text.front.tags) {
                let Some(slug) = tag_slug(tag) else { continue };
                let (_, posts) = tagged.entry(slug).or_insert((tag, Vec::new()));
                if posts.last() != Some(&position) {
                    posts.push(position);
                }
            }
        }
        let tags = tagged.into_iter().map(|(slug, (tag, mut posts))| {
            posts.reverse();
            let list = self.list(&format!("{path}/tags/{slug}"), Some(tag.clone()), posts, per_page, source);
            (slug, list)
        });
        let post = |&(date, path, page): &(Moment, &String, &Translations)| Post {
            path: path.clone(),
            date,
            updated: page.first(|front| front.updated).map_or(date, |updated| updated.max(date)),
        };
        let mut section = Section {
            path: path.to_owned(),
            name: Name::folder_title(text::stem(entry)?, folder).to_owned(),
            posts: dated.iter().map(post).collect(),
            all,
            tags: tags.collect(),
            needs_feed: true,
        };
        section.needs_feed = self.urls.claim(&section.feed(), source).is_ok();
        Some(section)
    }

    /// Where the site has a page of its own, the list stands below that page's text.
    fn list(&mut self, path: &str, tag: Option<String>, posts: Vec<usize>, per_page: usize, source: &'a str) -> List {
        let paths = (1..=posts.len().div_ceil(per_page))
            .map(|number| if number == 1 { path.to_owned() } else { format!("{path}/page/{number}") });
        let pages = paths.map(|path| {
            if !self.pages.contains_key(&path) && self.urls.claim_page(&path, source).is_err() {
                self.report.warn(Place::file(source).mistake(format!("/{path}/ is taken, so its list is left out")));
                return None;
            }
            Some(path)
        });
        List { tag, pages: pages.collect(), posts, per_page }
    }
}
