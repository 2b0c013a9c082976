//! From the names of files and headings to URLs.

use brickfall_app::model::env::ENV_ELEMENT;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

pub const MANIFEST: &str = "manifest.webmanifest";
pub const WORKER: &str = "sw.js";
const UNSAFE_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');
/// The ids that every page has already.
const TAKEN_IDS: [&str; 5] = ["main", "settings", "site-modes", "site-links", ENV_ELEMENT];

/// `My First Cup!` gives `my-first-cup`. The letters of other scripts stay.
pub fn slug(name: &str) -> String {
    let kept = |c: char| c.is_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace() || c.is_control());
    let name = name.nfc().collect::<String>().to_lowercase().replace(['\'', '’'], "");
    name.split(|c| !kept(c)).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// `name` as an id in a page, with a suffix if every page has that id already.
pub fn anchor(name: &str) -> String {
    if TAKEN_IDS.contains(&name) { format!("{name}-section") } else { name.to_owned() }
}

pub fn encode(path: &str) -> String {
    utf8_percent_encode(path, UNSAFE_IN_PATH).to_string()
}

/// A short hash of `text`, in hex.
pub fn digest(text: &str) -> String {
    crate::digest::digest(text.as_bytes())
}

/// What the name of a Markdown file says.
pub struct Name<'a> {
    /// `News/First Cup.zh.md` and `news/first-cup/index.md` both give `news/first-cup`.
    pub path: String,
    pub language: Option<&'a str>,
    /// For a file that has no title.
    pub title: &'a str,
}

impl<'a> Name<'a> {
    /// `stem` has no extension. There is no name if one of its segments is all punctuation.
    pub fn of(stem: &'a str, languages: &[&'a str]) -> Option<Self> {
        let suffixed = stem.rsplit_once('.').and_then(|(stem, code)| {
            Some((stem, languages.iter().copied().find(|known| known.eq_ignore_ascii_case(code))?))
        });
        let (stem, language) = suffixed.map_or((stem, None), |(stem, code)| (stem, Some(code)));
        let mut segments: Vec<_> = stem.split('/').collect();
        segments.pop_if(|last| ["index", "_index"].contains(&last.to_lowercase().as_str()));
        let slugs: Vec<_> = segments.iter().map(|segment| slug(segment)).collect();
        let title = segments.last().unwrap_or(&"");
        slugs.iter().all(|slug| !slug.is_empty()).then(|| Self { path: slugs.join("/"), language, title })
    }
}
