//! From Markdown to events, and from events to HTML.

use std::{collections::HashMap, ops::Range};

use brickfall_app::pages::{HOME_MARK, ROOT_MARK, Target};
use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TextMergeWithOffset, html};

use crate::site::names::anchor;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);
/// The HTML writer would percent-encode the marks, so links carry these prefixes until it has run.
const ROOT_PREFIX: &str = "brickfall-root:";
const HOME_PREFIX: &str = "brickfall-home:";
/// Takes the place of an event that is left out.
pub const NOTHING: Event = Event::Html(CowStr::Borrowed(""));

/// An event, and its range in the file.
pub type Located<'a> = (Event<'a>, Range<usize>);

/// The events of the Markdown that starts at `start` in `text`.
pub fn parse(text: &str, start: usize) -> Vec<Located<'_>> {
    let parser = TextMergeWithOffset::new(Parser::new_ext(&text[start..], OPTIONS).into_offset_iter());
    let mut events: Vec<_> = parser.map(|(event, range)| (event, start + range.start..start + range.end)).collect();
    // The parser takes `[^Cup]` and `[^cup]` for one footnote, but the writer needs one spelling.
    let mut spellings = HashMap::new();
    for (event, _) in &mut events {
        if let Event::Start(Tag::FootnoteDefinition(name)) = event {
            *name = spellings.entry(name.to_lowercase()).or_insert_with(|| anchor(name)).clone().into();
        }
    }
    for (event, _) in &mut events {
        if let Event::FootnoteReference(name) = event
            && let Some(spelling) = spellings.get(&name.to_lowercase())
        {
            *name = spelling.clone().into();
        }
    }
    events
}

/// What to put in a link's event for `target`.
pub fn href(target: Target) -> String {
    target.href(ROOT_PREFIX, HOME_PREFIX)
}

pub fn to_html<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut html = String::new();
    html::push_html(&mut html, events);
    html = html.replace(ROOT_PREFIX, ROOT_MARK).replace(HOME_PREFIX, HOME_MARK);
    // The pages' policy forbids the style attribute that a table's alignment would be.
    for cell in ["td", "th"] {
        html = html.replace(&format!("<{cell} style=\"text-align: "), &format!("<{cell} class=\"align-"));
    }
    // Long lines of code scroll, and Safari lets the keyboard scroll only what has a `tabindex`.
    html.replace("<pre><code", "<pre tabindex=\"0\"><code")
}
