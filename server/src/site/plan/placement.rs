//! Gives each page, module and file of the folder its place.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use brickfall_app::pages::Status;

use super::{
    aliases,
    sections::{self, Section},
    urls::{Urls, html_stem, twice, typed_path},
};
use crate::{
    assets,
    clock::Millis,
    site::{
        config::{Config, RESERVED_MODULES},
        date,
        folder::Entry,
        format::Format,
        front_matter::{self, Given},
        mistake::{Mistake, unknown},
        names::{LONGEST_NAME, Name, slug},
        report::Report,
        text::{self, Text, Translations},
    },
};

/// When and for whom a site is made.
#[derive(Clone, Copy)]
pub struct Audience {
    pub now: Millis,
    /// The author sees drafts and future posts too.
    pub is_author: bool,
}

#[derive(Default)]
pub struct Plan<'a> {
    /// By their URL paths.
    pub pages: BTreeMap<String, Translations<'a>>,
    /// By their names.
    pub modules: BTreeMap<String, Translations<'a>>,
    /// What is copied as it is, by its path below the site's root.
    pub files: BTreeMap<&'a str, &'a Entry>,
    pub sections: Vec<Section>,
    /// The URL paths of the sections' lists.
    pub lists: BTreeSet<String>,
    /// The URL path of the page that each redirecting file leads to.
    pub aliases: BTreeMap<String, String>,
    /// The drafts and future posts, by their paths in the folder in lower case.
    pub unpublished: HashMap<String, Status>,
    /// When the first future post is due.
    pub next_post: Option<Millis>,
}

impl<'a> Plan<'a> {
    /// `languages` are the codes of all that there are, offered or not.
    pub fn new(
        entries: &'a [Entry],
        mut texts: Vec<Text<'a>>,
        languages: &'a [&'a str],
        config: &Config,
        audience: Audience,
        report: &Report,
    ) -> Self {
        let (mut plan, mut urls) = (Self::default(), Urls::new(languages));
        for entry in entries.iter().filter(|entry| text::stem(entry).is_none()) {
            if let Some(path) = ["static", "pages", "modules"].iter().find_map(|part| entry.below(part)) {
                report.ok(claim_file(&mut urls, entry, path).map_err(|reason| entry.place().mistake(reason)));
                plan.files.insert(path, entry);
            }
        }
        let position = |text: &Text| config.languages.iter().position(|code| Some(code.as_str()) == text.name.language);
        texts.retain(|text| text.name.language.is_none() || position(text).is_some());
        texts.sort_by_key(position);
        if config.format > Format::First {
            plan.next_post = schedule(&mut texts, audience.now);
            texts.retain(|text| !is_empty_front_page(text, report));
        } else {
            warn_of_future_dates(&texts, audience.now, report);
        }
        let unpublished = texts.iter().filter(|text| text.status != Status::Published);
        plan.unpublished = unpublished.map(|text| (text.entry.path.to_lowercase(), text.status)).collect();
        texts.retain(|text| audience.is_author || text.status == Status::Published);
        front_matter::warn_of_unused(texts.iter().map(|text| &text.front), report);

        let (pages, modules) = texts.into_iter().partition(Text::is_page);
        plan.modules = group(modules, languages, report);
        for (name, module) in &plan.modules {
            if name.is_empty() || RESERVED_MODULES.contains(&name.as_str()) {
                report.error(module.original().entry.place().mistake("this name is reserved; rename the module"));
            }
        }
        // Published pages first, so that a draft is what gives way when two want one URL.
        let mut pages: Vec<_> = group(pages, languages, report).into_values().collect();
        pages.sort_by_key(Translations::status);
        pages.into_iter().for_each(|page| plan.place(page, &mut urls, report));
        if config.format > Format::First {
            plan.sections = sections::plan(&plan.pages, &mut urls, report);
        }
        let lists = plan.sections.iter().flat_map(Section::lists);
        plan.lists = lists.flat_map(|list| list.pages.iter().flatten().cloned()).collect();
        plan.aliases = aliases::plan(&plan.pages, languages, &mut urls, report);
        plan
    }

    /// A page whose URL is refused is still kept if it can be, so that its other mistakes are found.
    fn place(&mut self, page: Translations<'a>, urls: &mut Urls<'a>, report: &Report) {
        let Text { entry, name, .. } = page.original();
        let (entry, own): (&'a Entry, _) = (entry, &name.path);
        let chosen: Vec<_> = page.0.iter().filter_map(|text| report.ok(chosen_path(text)).flatten()).collect();
        let (path, place) =
            chosen.first().map_or((own.clone(), entry.place()), |(path, key)| (path.clone(), key.place.clone()));
        for (_, key) in chosen.iter().filter(|(other, _)| *other != path) {
            report.warn(
                key.place.mistake(format!("this is unused; a page has one path in all languages, here /{path}/")),
            );
        }
        report.ok(urls.claim_page(&path, &entry.path).map_err(|reason| place.mistake(reason)));
        self.pages.entry(path).or_insert(page);
    }

    pub fn has_page(&self, path: &str) -> bool {
        self.pages.contains_key(path) || self.lists.contains(path)
    }
}

fn claim_file<'a>(urls: &mut Urls<'a>, entry: &'a Entry, path: &str) -> Result<(), String> {
    if assets::paths().any(|own| own == path) && !path.starts_with("icon") {
        return Err(format!("/{path} is reserved for Brickfall; rename it"));
    }
    // Many sites keep their pictures in assets/, where ours have hashed names.
    if !path.starts_with("assets/") {
        urls.check_free(path)?;
    }
    urls.claim(path, &entry.path)
}

/// Marks the pages whose date is still to come, and says when the first is due. A translation waits
/// for its original too.
fn schedule(texts: &mut [Text], now: Millis) -> Option<Millis> {
    let (mut dues, mut next) = (HashMap::new(), None::<Millis>);
    for text in texts.iter().rev().filter(|text| text.is_page()) {
        dues.extend(text.due().map(|due| (text.name.path.clone(), due)));
    }
    for text in texts.iter_mut().filter(|text| text.is_page() && text.status == Status::Published) {
        let due = text.due().max(dues.get(&text.name.path).copied()).map(date::millis);
        if let Some(due) = due.filter(|&due| due > now) {
            text.status = Status::Scheduled;
            next = Some(next.map_or(due, |next| next.min(due)));
        }
    }
    next
}

fn warn_of_future_dates(texts: &[Text], now: Millis, report: &Report) {
    let published = texts.iter().filter(|text| text.is_page() && text.status == Status::Published);
    for text in published.filter(|text| text.due().is_some_and(|due| date::millis(due) > now)) {
        let advice = "this page is published before its date; format = 2 in site.toml would hold it back";
        report.warn(text.entry.place().mistake(advice));
    }
}

/// Other generators keep their front page's settings in an index file without text. Nothing is lost with it.
fn is_empty_front_page(text: &Text, report: &Report) -> bool {
    let is_front_page = text.is_page() && text.name.path.is_empty() && text.front.permalink.is_none();
    let is_empty = is_front_page && text.document.text[text.start..].trim().is_empty();
    if is_empty {
        report.warn(text.entry.place().mistake("this is unused, since the front page is the game"));
    }
    is_empty
}

/// Groups the files by their paths without a language.
fn group<'a>(mut texts: Vec<Text<'a>>, languages: &[&str], report: &Report) -> BTreeMap<String, Translations<'a>> {
    let mut groups: BTreeMap<String, Translations> = BTreeMap::new();
    texts.sort_by_key(|text| text.status);
    for text in texts {
        let Translations(group) = groups.entry(text.name.path.clone()).or_insert(Translations(Vec::new()));
        if let Some(first) = group.iter().find(|other| other.name.language == text.name.language) {
            report.error(text.entry.place().mistake(twice(&first.entry.path, &format!("{}/", text.name.path))));
        }
        group.push(text);
    }
    // Beside `about.md`, an `about.fr.md` on a site without French is an error, and not the page `/about-fr/`.
    for text in groups.values().flat_map(|group| &group.0).filter(|text| text.name.language.is_none()) {
        if let Some((stem, code)) = text::stem(text.entry).and_then(|stem| stem.rsplit_once('.'))
            && code.split(['-', '_']).next().is_some_and(|first| first.len() == 2)
            && code.chars().all(|c| c.is_ascii_alphabetic() || "-_".contains(c))
            && Name::of(stem, languages).is_some_and(|original| groups.contains_key(&original.path))
        {
            report.error(text.entry.place().mistake(unknown("language", code, languages)));
        }
    }
    groups
}

/// The URL path that a page's `permalink` or `slug` asks for, with that key.
fn chosen_path<'t>(text: &'t Text) -> Result<Option<(String, &'t Given)>, Mistake> {
    if let Some(permalink) = &text.front.permalink {
        let path = typed_path("", &permalink.text).map_err(|reason| permalink.place.mistake(reason))?;
        let path = html_stem(&path).map_or(&*path, |stem| stem.strip_suffix("/index").unwrap_or(stem));
        return Ok(Some((path.to_owned(), permalink)));
    }
    let Some(given) = &text.front.slug else { return Ok(None) };
    let name = slug(&given.text);
    if name.is_empty() || name.len() > LONGEST_NAME {
        return Err(given.place.mistake(format!("a slug needs a letter or a digit, and at most {LONGEST_NAME} bytes")));
    }
    let folder = text.name.path.rfind('/').map_or("", |end| &text.name.path[..=end]);
    Ok(Some((format!("{folder}{name}"), given)))
}
