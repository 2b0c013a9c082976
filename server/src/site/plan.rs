//! Which file of the folder stands at which URL. It is made before any page is rendered, so
//! that links can be checked on the way.

use std::collections::{BTreeMap, HashMap};

use brickfall_app::model::route::RESERVED;
use rayon::prelude::*;

use super::{
    config::BUILT_IN_MODULES,
    folder::Entry,
    front_matter::{self, FrontMatter},
    mistake::{Document, Mistake, unknown},
    names::{MANIFEST, Name, WORKER},
};
use crate::assets;

const MARKDOWN: [&str; 2] = ["md", "markdown"];
/// The files that an export writes beside the pages and the assets.
const GENERATED: [&str; 5] = ["index.html", "404.html", "sitemap.xml", MANIFEST, WORKER];

/// A Markdown file.
pub struct Text<'a> {
    pub entry: &'a Entry,
    pub name: Name<'a>,
    pub document: Document,
    pub front: FrontMatter,
    /// Where in the document the Markdown starts.
    pub start: usize,
}

impl<'a> Text<'a> {
    /// Reads `entry` if it is a page or a module.
    fn read(entry: &'a Entry, languages: &[&'a str]) -> Result<Option<Self>, Mistake> {
        let Some(stem) = ["pages", "modules"].iter().find_map(|part| entry.stem(part, &MARKDOWN)) else {
            return Ok(None);
        };
        let name =
            Name::of(stem, languages).ok_or_else(|| entry.place().mistake("a name needs a letter or a digit"))?;
        let document = entry.read()?;
        let (front, start) = front_matter::split(&document)?;
        Ok(Some(Self { entry, name, document, front, start }))
    }

    pub fn is_page(&self) -> bool {
        self.entry.below("pages").is_some()
    }
}

/// Markdown files by the path that they share with their translations.
pub type Texts<'a> = BTreeMap<String, Vec<Text<'a>>>;

#[derive(Default)]
pub struct Plan<'a> {
    pub pages: Texts<'a>,
    pub modules: Texts<'a>,
    /// What is copied as it is, by its path below the site's root.
    pub files: BTreeMap<&'a str, &'a Entry>,
    pub drafts: Vec<&'a Entry>,
}

impl<'a> Plan<'a> {
    pub fn new(entries: &'a [Entry], languages: &[&'a str]) -> Result<Self, Mistake> {
        let mut plan = Self::default();
        let texts: Vec<_> = entries.par_iter().map(|entry| Text::read(entry, languages)).collect();
        for (entry, text) in entries.iter().zip(texts) {
            if let Some(text) = text? {
                plan.place(text, languages)?;
            } else if let Some(path) = ["static", "pages", "modules"].iter().find_map(|part| entry.below(part)) {
                check_file(entry, path, languages)?;
                if let Some(first) = plan.files.insert(path, entry) {
                    return Err(twice(entry, first, path));
                }
            }
        }
        check_translations("pages", &plan.pages, languages)?;
        check_translations("modules", &plan.modules, languages)?;
        plan.check_overlaps()?;
        Ok(plan)
    }

    fn place(&mut self, text: Text<'a>, languages: &[&str]) -> Result<(), Mistake> {
        let path = text.name.path.as_str();
        if text.front.draft {
            self.drafts.push(text.entry);
            Ok(())
        } else if text.is_page() {
            check_free(text.entry, path, languages)?;
            add(&mut self.pages, text)
        } else if path.is_empty() || BUILT_IN_MODULES.contains(&path) {
            Err(text.entry.place().mistake("this name is reserved; rename the module"))
        } else {
            add(&mut self.modules, text)
        }
    }

    /// Forgets the translations into languages that the site does not offer.
    pub fn keep_languages(&mut self, offered: &[String]) {
        let is_offered = |text: &Text| text.name.language.is_none_or(|code| offered.iter().any(|own| own == code));
        for texts in [&mut self.pages, &mut self.modules] {
            texts.values_mut().for_each(|translations| translations.retain(is_offered));
            texts.retain(|_, translations| !translations.is_empty());
        }
    }

    /// Finds two sources for one exported file, also where a disk ignores letter case.
    fn check_overlaps(&self) -> Result<(), Mistake> {
        let pages = self.pages.iter().map(|(path, texts)| (format!("{path}/index.html"), texts[0].entry));
        let files = self.files.iter().map(|(path, entry)| (path.to_lowercase(), *entry));
        let all: Vec<_> = pages.chain(files).collect();
        let mut taken = HashMap::new();
        for (path, entry) in &all {
            if let Some(first) = taken.insert(path.as_str(), *entry) {
                return Err(twice(entry, first, path.trim_end_matches("index.html")));
            }
        }
        for (path, entry) in &all {
            let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
            if let Some((folder, file)) = folders.filter_map(|folder| taken.get_key_value(folder)).next() {
                return Err(twice(entry, file, folder));
            }
        }
        Ok(())
    }
}

fn add<'a>(texts: &mut Texts<'a>, text: Text<'a>) -> Result<(), Mistake> {
    let translations = texts.entry(text.name.path.clone()).or_default();
    if let Some(first) = translations.iter().find(|other| other.name.language == text.name.language) {
        return Err(twice(text.entry, first.entry, &format!("{}/", text.name.path)));
    }
    translations.push(text);
    Ok(())
}

/// Beside `about.md`, an `about.fr.md` on a site without French is an error, and not the page `/about-fr/`.
fn check_translations(part: &str, texts: &Texts, languages: &[&str]) -> Result<(), Mistake> {
    for text in texts.values().flatten().filter(|text| text.name.language.is_none()) {
        if let Some((stem, code)) = text.entry.stem(part, &MARKDOWN).and_then(|stem| stem.rsplit_once('.'))
            && code.split(['-', '_']).next().is_some_and(|first| first.len() == 2)
            && code.chars().all(|c| c.is_ascii_alphabetic() || "-_".contains(c))
            && Name::of(stem, languages).is_some_and(|original| texts.contains_key(&original.path))
        {
            return Err(text.entry.place().mistake(unknown("language", code, languages)));
        }
    }
    Ok(())
}

fn twice(entry: &Entry, first: &Entry, path: &str) -> Mistake {
    entry.place().mistake(format!("this and {} are two sources for /{path}; rename one of them", first.path))
}

fn check_free(entry: &Entry, path: &str, languages: &[&str]) -> Result<(), Mistake> {
    let first = path.split('/').next().unwrap_or_default().to_lowercase();
    let reason = if first.is_empty() {
        "the front page is reserved for the game; put this text in modules/, or rename it".to_owned()
    } else if languages.contains(&first.as_str()) {
        format!("/{first}/ is reserved for a language; name a translation like about.{first}.md")
    } else if RESERVED.contains(&first.as_str()) || GENERATED.contains(&first.as_str()) {
        format!("/{first} is reserved for Brickfall; rename it")
    } else {
        return Ok(());
    };
    Err(entry.place().mistake(reason))
}

fn check_file(entry: &Entry, path: &str, languages: &[&str]) -> Result<(), Mistake> {
    if assets::paths().any(|own| own == path) && !path.starts_with("icon") {
        return Err(entry.place().mistake(format!("/{path} is reserved for Brickfall; rename it")));
    }
    // Many sites keep their pictures in assets/, where ours have hashed names.
    if path.starts_with("assets/") { Ok(()) } else { check_free(entry, path, languages) }
}
