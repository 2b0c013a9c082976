//! Puts an [`Article`] together from a file's front matter and Markdown.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use brickfall_app::pages::{Article, Block, Byline, OutlineEntry, Tag as PostTag};
use pulldown_cmark::{Event, HeadingLevel, Tag};
use unicode_normalization::UnicodeNormalization;

use super::{
    events::{self, Located, NOTHING},
    headings::{self, Heading},
    summary,
    walk::{CUT, Context, Walk},
};
use crate::site::{
    date,
    format::Format,
    links::Origin,
    mistake::Document,
    names::{encode, escape, readable, tag_slug},
    text::{Text, Translations},
    words::Phrase,
};

pub struct Rendered {
    pub article: Article,
    /// Every id that a link may lead to.
    pub ids: BTreeSet<String>,
}

/// Renders `text`, one of `translations`. `page` is its URL path, and `None` for a module.
pub fn render(text: &Text, translations: &Translations, page: Option<&str>, context: &Context) -> Rendered {
    let Text { document, front, name, .. } = text;
    let (origin, format) = (Origin { file: &document.file, page }, context.config.format);
    let mut events = events::parse(&document.text, text.start);
    let mut headings = headings::find(&events);

    // A heading at the very top is the title, unless the front matter gives another.
    let is_title = |heading: &Heading| {
        let agrees = front.title.as_ref().is_none_or(|title| title.chars().eq(heading.full_text.nfc()));
        heading.start == 0 && heading.level == HeadingLevel::H1 && !heading.full_text.is_empty() && agrees
    };
    let top = headings.first().is_some_and(is_title).then(|| headings.remove(0));
    if let Some(top) = &top {
        events[..=top.end].iter_mut().for_each(|(event, _)| *event = NOTHING);
    }
    let title = front.title.clone().or_else(|| Some(top.as_ref()?.full_text.clone()));
    let summary = translations.date().map(|_| {
        let given = front.summary.clone().or_else(|| summary::marked(&events)).or_else(|| front.description.clone());
        given.unwrap_or_else(|| summary::first_paragraph(&events))
    });

    let Walk { mut ids, shortcodes, .. } = Walk::over(&mut events, document, origin, context);
    // Modules share a page, so their headings get no ids.
    headings.retain(|_| page.is_some());
    let all_ids = headings::ids((title.as_deref().unwrap_or(name.title), top.as_ref()), &headings, &ids, format);
    ids.extend(all_ids.iter().flatten().cloned());
    let named: Vec<_> = headings.iter().zip(&all_ids[1..]).collect();

    let image = front.image.as_ref().or_else(|| translations.first(|front| front.image.as_ref()));
    let image = image.map(|image| context.links.picture(origin, &image.text, &image.place));
    let article = Article {
        title: title
            .unwrap_or_else(|| if format == Format::First { name.title.to_owned() } else { readable(name.title) }),
        ids: all_ids[0].clone(),
        description: front.description.clone().or_else(|| front.summary.clone()),
        summary: summary.filter(|summary| !summary.is_empty()),
        image: image.and_then(|image| image.map_err(|mistake| context.report.warn(mistake)).ok()),
        byline: byline(text, translations),
        outline: if front.toc || translations.original().front.toc { outline(&named) } else { Vec::new() },
        blocks: blocks(&write(events, &named), shortcodes),
        ..Article::default()
    };
    Rendered { article, ids }
}

/// The HTML of some Markdown in `site.toml`. Its links are written as in the navigation.
pub fn render_phrase(phrase: &Phrase, context: &Context) -> Arc<str> {
    let document = Document::part_at(&phrase.place, phrase.text.replace('\0', "").trim());
    let mut events = events::parse(&document.text, 0);
    if !Walk::over(&mut events, &document, Origin { file: "pages/", page: None }, context).shortcodes.is_empty() {
        context.report.error(phrase.place.mistake("a shortcode can stand only in a page or a module"));
    }
    write(events, &[]).into()
}

/// A translation takes what it does not say from its original.
fn byline(text: &Text, translations: &Translations) -> Byline {
    let sources = || [text].into_iter().chain(&translations.0).map(|text| &text.front);
    let tags = sources().map(|front| &front.tags).find(|tags| !tags.is_empty());
    let mut seen = BTreeSet::new();
    let tags = tags.into_iter().flatten().filter(|tag| seen.insert(tag_slug(tag).unwrap_or_else(|| tag.to_string())));
    Byline {
        date: translations.date().map(date::day),
        authors: sources().map(|front| &front.authors).find(|authors| !authors.is_empty()).cloned().unwrap_or_default(),
        tags: tags.map(|name| PostTag { name: name.clone(), path: None }).collect(),
        status: text.status,
    }
}

/// The headings of the two highest levels that the page has.
fn outline(headings: &[(&Heading, &Vec<String>)]) -> Vec<OutlineEntry> {
    let levels: BTreeSet<_> = headings.iter().map(|(heading, _)| heading.level).collect();
    let mut outline: Vec<OutlineEntry> = Vec::new();
    let mut has_top_level = false;
    for (heading, ids) in headings.iter().filter(|(heading, _)| !heading.text.trim().is_empty()) {
        let entry = OutlineEntry { title: heading.text.clone(), id: encode(&ids[0]), below: Vec::new() };
        match (levels.range(..heading.level).count(), outline.last_mut()) {
            (1, Some(above)) if has_top_level => above.below.push(entry),
            (depth @ (0 | 1), _) => {
                has_top_level |= depth == 0;
                outline.push(entry);
            }
            _ => {}
        }
    }
    outline
}

/// The HTML. A heading's first id goes on its element, and a second on an empty `<span>` inside it.
fn write(mut events: Vec<Located>, headings: &[(&Heading, &Vec<String>)]) -> String {
    let mut spans = HashMap::new();
    for (heading, ids) in headings {
        if let Event::Start(Tag::Heading { id, .. }) = &mut events[heading.start].0 {
            *id = ids.first().map(|id| id.clone().into());
        }
        spans.extend(ids.get(1).map(|id| (heading.start, format!("<span id=\"{}\"></span>", escape(id)))));
    }
    let with_span =
        |(index, (event, _))| [event].into_iter().chain(spans.remove(&index).map(|span| Event::Html(span.into())));
    events::to_html(events.into_iter().enumerate().flat_map(with_span))
}

/// A page is written in one go and cut afterwards, so that its footnotes are numbered through.
fn blocks(html: &str, shortcodes: Vec<Block>) -> Vec<Block> {
    let (mut blocks, mut shortcodes) = (Vec::new(), shortcodes.into_iter());
    for html in html.split(CUT) {
        blocks.extend((!html.trim().is_empty()).then(|| Block::Html(html.into())));
        blocks.extend(shortcodes.next());
    }
    blocks
}
