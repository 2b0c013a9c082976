//! The plain text that stands for a post in a list.

use pulldown_cmark::{Event, TagEnd};

use super::events::Located;

/// In characters. An author who marks the end of the summary gets more room.
const LONGEST: usize = 240;
const LONGEST_MARKED: usize = 600;

/// The text above `<!-- more -->`, if the page has that mark.
pub fn marked(events: &[Located]) -> Option<String> {
    let is_mark = |(event, _): &Located| match event {
        Event::Html(html) | Event::InlineHtml(html) => html.trim_start().strip_prefix("<!--").is_some_and(|rest| {
            rest.split_once("-->").is_some_and(|(comment, _)| comment.trim().eq_ignore_ascii_case("more"))
        }),
        _ => false,
    };
    let above = &events[..events.iter().position(is_mark)?];
    Some(shorten(&paragraphs(above).collect::<Vec<_>>().join(" "), LONGEST_MARKED)).filter(|text| !text.is_empty())
}

pub fn first_paragraph(events: &[Located]) -> String {
    shorten(&paragraphs(events).next().unwrap_or_default(), LONGEST)
}

/// The running text of each paragraph and list item, without those that are shortcodes or template tags.
fn paragraphs(events: &[Located]) -> impl Iterator<Item = String> {
    let is_skipped = |tag| {
        matches!(
            tag,
            TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::Table | TagEnd::Image | TagEnd::FootnoteDefinition
        )
    };
    let mut skipped = 0;
    let texts =
        events.split(|(event, _)| matches!(event, Event::End(TagEnd::Paragraph | TagEnd::Item))).map(move |events| {
            let mut text = String::new();
            for (event, _) in events {
                match event {
                    Event::Start(tag) if is_skipped(tag.to_end()) => skipped += 1,
                    Event::End(tag) if is_skipped(*tag) => skipped -= 1,
                    Event::Text(words) | Event::Code(words) if skipped == 0 => text += words,
                    Event::SoftBreak | Event::HardBreak => text += " ",
                    _ => {}
                }
            }
            text.trim().to_owned()
        });
    texts.filter(|text| !text.is_empty() && !text.starts_with("{{") && !text.starts_with("{%"))
}

/// Cuts after a word, or anywhere in a script that has no spaces.
fn shorten(text: &str, most: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(most) else { return text.to_owned() };
    let end = text[..end].rfind(' ').filter(|space| end - space < 30).unwrap_or(end);
    format!("{}…", text[..end].trim_end_matches([' ', ',', '.', ';', ':']))
}
