//! Which paths a site may use, and which it has used.

use std::collections::HashMap;

use brickfall_app::model::route::RESERVED;

use crate::site::names::{LONGEST_NAME, MANIFEST, WORKER, decode};

/// The files that an export writes beside the pages and the assets.
const GENERATED: [&str; 5] = ["index.html", "404.html", "sitemap.xml", MANIFEST, WORKER];
pub const INDEX: &str = "index.html";

/// The files of an export so far. They must not collide, even on a disk that ignores letter case.
pub struct Urls<'a> {
    languages: &'a [&'a str],
    /// Each path in lower case, with the source that gives it.
    files: HashMap<String, &'a str>,
    folders: HashMap<String, &'a str>,
}

impl<'a> Urls<'a> {
    pub fn new(languages: &'a [&'a str]) -> Self {
        Self { languages, files: HashMap::new(), folders: HashMap::new() }
    }

    /// Fails if `path` belongs to Brickfall or to a language.
    pub fn check_free(&self, path: &str) -> Result<(), String> {
        let first = path.split('/').next().unwrap_or_default().to_lowercase();
        if first.is_empty() {
            Err("the front page is reserved for the game; put this text in modules/, or rename it".to_owned())
        } else if self.languages.contains(&first.as_str()) {
            Err(format!("/{first}/ is reserved for a language; name a translation like about.{first}.md"))
        } else if RESERVED.contains(&first.as_str()) || GENERATED.contains(&first.as_str()) {
            Err(format!("/{first} is reserved for Brickfall; rename it"))
        } else {
            Ok(())
        }
    }

    /// Notes that `source` gives the file at `path`, unless another source is in the way.
    pub fn claim(&mut self, path: &str, source: &'a str) -> Result<(), String> {
        let lower = path.to_lowercase();
        let folders = || lower.match_indices('/').map(|(end, _)| &lower[..end]);
        let in_the_way = folders().chain([lower.as_str()]).find_map(|path| self.files.get_key_value(path));
        if let Some((path, first)) = in_the_way.or_else(|| self.folders.get_key_value(&lower)) {
            return Err(twice(first, path.trim_end_matches(INDEX)));
        }
        self.folders.extend(folders().map(|folder| (folder.to_owned(), source)));
        self.files.insert(lower, source);
        Ok(())
    }

    /// [`Self::check_free`] and [`Self::claim`] for the page at `path`.
    pub fn claim_page(&mut self, path: &str, source: &'a str) -> Result<(), String> {
        self.check_free(path)?;
        self.claim(&format!("{path}/{INDEX}"), source)
    }
}

pub fn twice(first: &str, path: &str) -> String {
    format!("this and {first} are two sources for /{path}; rename one of them")
}

/// A URL path from front matter as a path below the site's root, without a slash at either end. It keeps its
/// spelling, since it is how an old site had it. A relative one starts in the folder that holds `from`.
pub fn typed_path(from: &str, typed: &str) -> Result<String, String> {
    let path =
        join(from, decode(typed).trim_start_matches('/')).ok_or_else(|| format!("{typed:?} leads out of the site"))?;
    let names: Vec<_> = path.split('/').filter(|name| !name.is_empty()).collect();
    let is_odd = |c: char| c.is_control() || "\\:*?\"<>|#%{}".contains(c);
    if names.iter().any(|name| name.contains(is_odd) || name.starts_with('.') || name.len() > LONGEST_NAME) {
        return Err(format!("{typed:?} is not a plain path; write it out, like \"/news/cup/\""));
    }
    Ok(names.join("/"))
}

/// The path without its `.html`, if it has that.
pub fn html_stem(path: &str) -> Option<&str> {
    let (stem, extension) = path.rsplit_once('.')?;
    ["html", "htm"].iter().any(|html| html.eq_ignore_ascii_case(extension)).then_some(stem)
}

/// Follows a relative path from the folder that holds `from`. It is `None` if that leads above the root.
pub fn join(from: &str, path: &str) -> Option<String> {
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
