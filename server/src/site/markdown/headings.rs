//! The ids of a page's headings. Each heading answers to GitHub's id, and to the id of the first release.

use std::collections::{BTreeSet, HashMap, HashSet};

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::events::Located;
use crate::site::{
    format::Format,
    names::{anchor, slug},
};

pub struct Heading {
    /// The indices of its first and last event.
    pub start: usize,
    pub end: usize,
    pub level: HeadingLevel,
    /// What a reader sees of it.
    pub text: String,
    /// The same with its HTML tags and the descriptions of its pictures.
    pub full_text: String,
    /// From `{#id}`.
    explicit: Option<String>,
}

pub fn find(events: &[Located]) -> Vec<Heading> {
    let heading = |(start, (event, _)): (usize, &Located)| {
        let Event::Start(Tag::Heading { level, id, .. }) = event else { return None };
        let (mut text, mut full_text, mut in_picture, mut end) = (String::new(), String::new(), false, start);
        while events.get(end)?.0 != Event::End(TagEnd::Heading(*level)) {
            let (words, is_seen) = match &events[end].0 {
                Event::Text(words) | Event::Code(words) => (&**words, !in_picture),
                Event::SoftBreak => (" ", true),
                Event::InlineHtml(tag) => (&**tag, false),
                other => {
                    in_picture |= matches!(other, Event::Start(Tag::Image { .. }));
                    in_picture &= *other != Event::End(TagEnd::Image);
                    ("", false)
                }
            };
            full_text += words;
            text.extend(is_seen.then_some(words));
            end += 1;
        }
        Some(Heading { start, end, level: *level, text, full_text, explicit: id.as_deref().map(String::from) })
    };
    events.iter().enumerate().filter_map(heading).collect()
}

/// The ids of the title and then of each heading, the preferred one first.
///
/// `title` is the title's text, and its heading if it came from one. `own` are the ids in the author's HTML and
/// footnotes. Where two headings want one id, the old id wins in format 1, and GitHub's in format 2.
pub fn ids(
    title: (&str, Option<&Heading>),
    headings: &[Heading],
    own: &BTreeSet<String>,
    format: Format,
) -> Vec<Vec<String>> {
    let mut numbering = Numbering::default();
    let old =
        [title.0].into_iter().chain(headings.iter().map(|each| each.explicit.as_deref().unwrap_or(&each.full_text)));
    let old: Vec<_> = old.map(|text| Some(numbering.unique(&slug(text)))).collect();

    let all = || [title.1].into_iter().chain(headings.iter().map(Some));
    let mut numbering = Numbering::default();
    let mut explicit =
        |heading: &Heading| Some(numbering.unique(&heading.explicit.as_ref()?.nfc().collect::<String>()));
    let explicit: Vec<_> = all().map(|heading| explicit(heading?)).collect();
    let new =
        all().zip(explicit).map(|(heading, id)| id.or_else(|| Some(numbering.unique(&github_id(&heading?.text)))));
    let new: Vec<_> = new.collect();

    let (preferred, others) = if format == Format::First { (&old, &new) } else { (&new, &old) };
    let taken: HashSet<_> = preferred.iter().flatten().chain(own).collect();
    let both = preferred.iter().zip(others).map(|(preferred, other)| {
        preferred.iter().chain(other.iter().filter(|id| !taken.contains(id))).cloned().collect()
    });
    both.collect()
}

/// Unlike [`slug`], it drops punctuation without a trace, and gives a dash for each space.
fn github_id(text: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || is_combining_mark(*c) || " -_".contains(*c);
    text.to_lowercase().nfc().filter(is_kept).map(|c| if c == ' ' { '-' } else { c }).collect()
}

/// Makes ids unique by adding `-1`, `-2` and so on.
#[derive(Default)]
struct Numbering {
    taken: HashSet<String>,
    /// The last number that was tried for each id.
    repeats: HashMap<String, usize>,
}

impl Numbering {
    fn unique(&mut self, wanted: &str) -> String {
        let name = if wanted.is_empty() { "section".to_owned() } else { anchor(wanted) };
        let mut id = name.clone();
        let count = self.repeats.entry(name.clone()).or_default();
        while !self.taken.insert(id.clone()) {
            *count += 1;
            id = format!("{name}-{count}");
        }
        id
    }
}
