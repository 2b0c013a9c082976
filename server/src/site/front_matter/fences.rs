//! Finds the front matter between its fences.

use super::{
    keys::{self, FrontMatter},
    syntax,
};
use crate::site::{format::Format, mistake::Document, report::Report};

const TOML_FENCE: &str = "+++";
const YAML_FENCE: &str = "---";
/// Jekyll also takes YAML's own end of a document.
const YAML_END: &str = "...";
/// Hugo's JSON front matter is one object, with its braces on lines of their own.
const JSON_START: &str = "{";
const JSON_END: &str = "}";
/// After a `---` that is never closed, one of these shows that front matter was meant. Format 1 knew no others.
const FIRST_KEYS: &str = "author authors categories date description draft extra keywords lastmod layout summary \
                          tags taxonomies template title updated weight";

/// The front matter, and the offset at which the Markdown starts.
pub fn split(document: &Document, format: Format, report: &Report) -> (FrontMatter, usize) {
    let (front, start) = read(document, format, report).unwrap_or_default();
    if let Some(offset) = stray_key(&document.text[start..]) {
        let advice = "this looks like front matter, but shows as text; put all of it between two --- or +++ lines";
        report.warn(document.at(start + offset).mistake(advice));
    }
    (front, start)
}

fn read(document: &Document, format: Format, report: &Report) -> Option<(FrontMatter, usize)> {
    let mut offset = 0;
    let mut lines = document.text.split_inclusive('\n').map(|line| {
        offset += line.len();
        (line.trim_end(), offset - line.len()..offset)
    });
    let (fence, opening) = lines.find(|(line, _)| !line.is_empty())?;
    // With no key after it, `---` may be Markdown's horizontal rule.
    let key = document.text[opening.end..].split_once(':').map_or("", |(key, _)| key.trim());
    let is_key = FIRST_KEYS.split(' ').any(|known| known == key) || format > Format::First && keys::is_used(key);
    let ends: &[&str] = match fence {
        TOML_FENCE => &[TOML_FENCE],
        YAML_FENCE if is_key => &[YAML_FENCE, YAML_END],
        YAML_FENCE => &[YAML_FENCE],
        JSON_START if format > Format::First => &[JSON_END],
        _ => return None,
    };
    let Some((_, closing)) = lines.find(|(line, _)| ends.contains(line)) else {
        if fence == TOML_FENCE || is_key {
            report.error(document.at(opening.start).mistake(format!("the front matter has no closing {}", ends[0])));
        }
        return None;
    };
    let fields = match opening.end..closing.start {
        inside if document.text[inside.clone()].trim().is_empty() => None,
        inside if fence == TOML_FENCE => Some(syntax::toml(document, inside, report)),
        // JSON is YAML too.
        _ if fence == JSON_START => report.ok(syntax::yaml(document, opening.start..closing.end)),
        inside => report.ok(syntax::yaml(document, inside)),
    };
    Some((FrontMatter::read(fields.as_deref().unwrap_or_default(), document, format, report), closing.end))
}

/// The offset of a key at the start of the Markdown, as when a fence is missing, mistyped or doubled.
/// Prose may well begin with `Date:`, so only a key in lower case counts.
fn stray_key(markdown: &str) -> Option<usize> {
    let rest = markdown.trim_start_matches(|c: char| c.is_whitespace() || "-–—+{\"".contains(c));
    let (key, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_lowercase() && c != '_')?);
    let offset = markdown.len() - rest.len();
    let is_list_item = markdown[..offset].ends_with("- ");
    let has_value = after.trim_start_matches(['"', ' ']).starts_with([':', '=']);
    (has_value && !is_list_item && (keys::is_used(key) || key == "layout")).then_some(offset)
}
