//! Finds the front matter between its fences.

use super::{
    keys::{self, FrontMatter},
    syntax,
};
use crate::site::{format::Format, mistake::Document, report::Report};

const TOML_FENCE: &str = "+++";
const YAML_FENCE: &str = "---";
/// After a `---` that is never closed, one of these shows that front matter was meant. Format 1 knew no others.
const FIRST_KEYS: &str = "author authors categories date description draft extra keywords lastmod layout summary \
                          tags taxonomies template title updated weight";

/// The front matter, and the offset at which the Markdown starts.
pub fn split(document: &Document, format: Format, report: &Report) -> (FrontMatter, usize) {
    let mut offset = 0;
    let mut lines = document.text.split_inclusive('\n').map(|line| {
        offset += line.len();
        (line.trim_end(), offset - line.len()..offset)
    });
    let Some((fence @ (TOML_FENCE | YAML_FENCE), opening)) = lines.find(|(line, _)| !line.is_empty()) else {
        return Default::default();
    };
    let Some((_, closing)) = lines.find(|(line, _)| *line == fence) else {
        // With no key after it, `---` is Markdown's horizontal rule.
        let key = document.text[opening.end..].split_once(':').map_or("", |(key, _)| key.trim());
        let is_key = FIRST_KEYS.split(' ').any(|known| known == key) || format > Format::First && keys::is_used(key);
        if fence == TOML_FENCE || is_key {
            report.error(document.at(opening.start).mistake(format!("the front matter has no closing {fence}")));
        }
        return Default::default();
    };
    let fields = match opening.end..closing.start {
        inside if document.text[inside.clone()].trim().is_empty() => None,
        inside if fence == TOML_FENCE => Some(syntax::toml(document, inside, report)),
        inside => report.ok(syntax::yaml(document, inside)),
    };
    (FrontMatter::read(fields.as_deref().unwrap_or_default(), document, format, report), closing.end)
}
