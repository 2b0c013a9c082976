//! From the names of files and headings to URLs.

use brickfall_app::model::env::ENV_ELEMENT;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

use super::date;

/// In bytes. File systems take 255.
pub const LONGEST_NAME: usize = 200;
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

/// The last name in the URL of a tag's list, if the tag can have one. `C`, `C++` and `C#` stay apart.
pub fn tag_slug(tag: &str) -> Option<String> {
    let slug = slug(&tag.trim_start_matches('#').replace('+', " plus ").replace('#', " sharp "));
    (1..=LONGEST_NAME).contains(&slug.len()).then_some(slug)
}

/// A title from a file's name: `2026-03-01-spring-cup` gives `Spring cup`.
pub fn readable(name: &str) -> String {
    let Some(words) = date::split_name(name).map_or(Some(name), |(_, rest)| Some(rest).filter(|rest| !rest.is_empty()))
    else {
        return name.to_owned();
    };
    let words = words.replace(['-', '_'], " ");
    let mut letters = words.trim().chars();
    letters.next().map_or_else(|| name.to_owned(), |first| first.to_uppercase().chain(letters).collect())
}

/// `name` as an id in a page, with a suffix if every page has that id already.
pub fn anchor(name: &str) -> String {
    if TAKEN_IDS.contains(&name) { format!("{name}-section") } else { name.to_owned() }
}

pub fn encode(path: &str) -> String {
    utf8_percent_encode(path, UNSAFE_IN_PATH).to_string()
}

pub fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().nfc().collect()
}

/// Text for an element or a quoted attribute of XML or HTML, without the control characters that XML forbids.
pub fn escape(text: &str) -> String {
    let is_forbidden = |c: char| c < ' ' && !"\t\n\r".contains(c) || "\u{fffe}\u{ffff}".contains(c);
    text.replace(is_forbidden, "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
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
    /// The name of the folder at `path` as it is spelled in `stem`, which is a file in or below it.
    pub fn folder_title(stem: &'a str, path: &str) -> &'a str {
        stem.split('/').nth(path.matches('/').count()).unwrap_or_default()
    }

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
