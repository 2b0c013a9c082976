//! One pass over a file's events, which follows its links and takes out its shortcodes.

use std::{collections::BTreeSet, ops::Range};

use brickfall_app::pages::Block;
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::{
    events::{self, Located, NOTHING},
    shortcode::{self, Shortcodes},
};
use crate::site::{
    config::Config,
    links::{Links, Origin},
    mistake::Document,
    names::anchor,
    plan::Plan,
    report::Report,
};

/// Marks a shortcode's place in the HTML. No source file holds a NUL.
pub const CUT: &str = "\0|";

/// What all files of a site are rendered with.
pub struct Context<'a> {
    pub config: &'a Config,
    pub plan: &'a Plan<'a>,
    pub links: &'a Links<'a>,
    pub report: &'a Report,
}

pub struct Walk<'a> {
    context: &'a Context<'a>,
    document: &'a Document,
    origin: Origin<'a>,
    /// The ids in the author's HTML and footnotes.
    pub ids: BTreeSet<String>,
    /// One for each [`CUT`].
    pub shortcodes: Vec<Block>,
}

impl<'a> Walk<'a> {
    /// Changes `events` in place, so that their indices still hold.
    pub fn over(events: &mut [Located], document: &'a Document, origin: Origin<'a>, context: &'a Context<'a>) -> Self {
        let mut walk = Self { context, document, origin, ids: BTreeSet::new(), shortcodes: Vec::new() };
        let (mut open, mut dropping) = (Vec::new(), None);
        for (event, range) in events {
            if let Some(last) = dropping {
                dropping = dropping.filter(|_| *event != Event::End(last));
                *event = NOTHING;
                continue;
            }
            let source = &document.text[range.clone()];
            match event {
                Event::Start(Tag::Paragraph) if open.is_empty() && source.lines().all(shortcode::is_shortcode) => {
                    *event = Event::Html(CUT.repeat(walk.take_shortcodes(range.clone())).into());
                    dropping = Some(TagEnd::Paragraph);
                }
                Event::Start(Tag::HtmlBlock) if source.trim().starts_with("<!--") && source.trim().ends_with("-->") => {
                    *event = NOTHING;
                    dropping = Some(TagEnd::HtmlBlock);
                }
                Event::Text(text) if open.last() != Some(&TagEnd::CodeBlock) => walk.check_text(text, range.clone()),
                Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    *dest_url = walk.link(dest_url, range.start).into();
                }
                Event::Start(Tag::FootnoteDefinition(name)) => drop(walk.ids.insert(name.to_string())),
                // Markdown takes the inside of Hugo's `{{<figure src="a.png">}}` for HTML.
                Event::InlineHtml(raw) if document.text[..range.start].ends_with("{{") => {
                    walk.warn_of_template_tag(&format!("{{{{{raw}}}}}"), range.start);
                    *event = Event::Text(raw.clone());
                }
                Event::Html(raw) | Event::InlineHtml(raw) => *raw = walk.raw_html(raw, range.start).into(),
                _ => {}
            }
            match event {
                Event::Start(tag) => open.push(tag.to_end()),
                Event::End(_) => drop(open.pop()),
                _ => {}
            }
        }
        walk
    }

    /// Reads a paragraph of shortcodes, and counts those without a mistake.
    fn take_shortcodes(&mut self, paragraph: Range<usize>) -> usize {
        let Context { config, plan, report, .. } = *self.context;
        let (reader, before) = (Shortcodes { document: self.document, config, plan, report }, self.shortcodes.len());
        let mut start = paragraph.start;
        for line in self.document.text[paragraph].split_inclusive('\n') {
            self.shortcodes.extend(report.ok(reader.parse(start..start + line.len())).flatten());
            start += line.len();
        }
        self.shortcodes.len() - before
    }

    /// Finds markup that Markdown has left as running text, unless a backslash asked for that.
    fn check_text(&self, text: &str, range: Range<usize>) {
        let document = self.document;
        if document.text[range.clone()].contains('\\') || document.text[..range.start].ends_with('\\') {
            return;
        }
        if shortcode::stands_in(text, self.context.config.format) {
            let advice = "a shortcode must stand alone, between blank lines; put it in `backticks` to show it";
            self.context.report.error(document.at(range.start).mistake(advice));
        } else if !self.warn_of_template_tag(text, range.start) && text.contains("](") {
            self.warn(range.start, "this link shows as text; write a path with spaces like [cat](<my cat.png>)");
        }
    }

    /// Says whether `text` holds one.
    fn warn_of_template_tag(&self, text: &str, offset: usize) -> bool {
        let Some(tag) = shortcode::template_tag(text) else { return false };
        let advice = if tag.contains("highlight") { "put code between ``` lines" } else { "rewrite or remove it" };
        self.warn(offset, &format!("{tag} is another generator's template tag, and shows as text; {advice}"));
        true
    }

    fn warn(&self, offset: usize, message: &str) {
        self.context.report.warn(self.document.at(offset).mistake(message));
    }

    fn link(&self, href: &str, offset: usize) -> String {
        let link = self.context.links.follow(self.origin, href, self.document.at(offset));
        link.map(|link| events::href(link.target)).unwrap_or_default()
    }

    /// Treats the quoted links and ids in an author's own HTML like those in Markdown.
    fn raw_html(&mut self, mut raw: &str, offset: usize) -> String {
        let lower = raw.to_lowercase();
        if [" style=", "<style", "<script>"].iter().any(|inline| lower.contains(inline)) {
            self.warn(offset, "inline styles and scripts are blocked; link to a file in static/ instead");
        }
        self.warn_of_template_tag(raw, offset);
        let mut done = String::new();
        while let Some((before, after)) = raw.split_once('=') {
            done.extend([before, "="]);
            raw = after;
            let Some(quote) = after.chars().next().filter(|c| ['"', '\''].contains(c)) else { continue };
            let Some((value, after)) = after[1..].split_once(quote) else { continue };
            let value = match before.rsplit(char::is_whitespace).next().unwrap_or_default().to_lowercase().as_str() {
                "href" | "src" | "poster" => self.link(value, offset),
                "id" | "name" => {
                    self.ids.insert(anchor(value));
                    anchor(value)
                }
                _ => value.to_owned(),
            };
            done += &format!("{quote}{value}{quote}");
            raw = after;
        }
        // A browser would hide Hugo's `{{</ name >}}` as a tag.
        (done + raw).replace("{{<", "{{&lt;")
    }
}
