//! The TOML or YAML at the top of a Markdown file.

use std::{collections::BTreeMap, ops::Range};

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::{
    mistake::{Document, Mistake, unknown},
    values::syntax_error,
};

const KEYS: [&str; 3] = ["title", "description", "draft"];
/// Keys of other generators that change nothing here, so that their pages can be moved over.
const IGNORED: &str = "author authors categories date extra keywords lastmod layout summary tags taxonomies template \
                       updated weight";
const TOML_FENCE: &str = "+++";
const YAML_FENCE: &str = "---";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub description: Option<String>,
    pub draft: bool,
}

/// The front matter, and the offset at which the Markdown starts.
pub fn split(document: &Document) -> Result<(FrontMatter, usize), Mistake> {
    let mut offset = 0;
    let mut lines = document.text.split_inclusive('\n').map(|line| {
        offset += line.len();
        (line.trim_end(), offset - line.len()..offset)
    });
    let Some((fence @ (TOML_FENCE | YAML_FENCE), opening)) = lines.find(|(line, _)| !line.is_empty()) else {
        return Ok(Default::default());
    };
    let Some((_, closing)) = lines.find(|(line, _)| *line == fence) else {
        // With no key after it, this is Markdown's horizontal rule.
        let has_key = document.text[opening.end..].split_once(':').is_some_and(|(key, _)| is_known(key.trim()));
        if fence == YAML_FENCE && !has_key {
            return Ok(Default::default());
        }
        return Err(document.at(opening.start).mistake(format!("the front matter has no closing {fence}")));
    };
    let inside = opening.end..closing.start;
    if document.text[inside.clone()].trim().is_empty() {
        return Ok((FrontMatter::default(), closing.end));
    }
    let keys: BTreeMap<String, IgnoredAny> = parse(document, fence, &inside)?;
    if let Some(key) = keys.keys().find(|key| !is_known(key)) {
        let text = &document.text[inside.clone()];
        let at = text.find(&format!("\n{key}")).map(|at| at + 1).filter(|_| !text.starts_with(key));
        return Err(document.at(inside.start + at.or(text.find(key)).unwrap_or(0)).mistake(unknown("key", key, &KEYS)));
    }
    Ok((parse(document, fence, &inside)?, closing.end))
}

fn is_known(key: &str) -> bool {
    KEYS.into_iter().chain(IGNORED.split(' ')).any(|known| known == key)
}

fn parse<T: DeserializeOwned>(document: &Document, fence: &str, inside: &Range<usize>) -> Result<T, Mistake> {
    let text = &document.text[inside.clone()];
    if fence == TOML_FENCE {
        return toml::from_str(text).map_err(|error| syntax_error(document, inside.start, &error));
    }
    // Blank lines stand in for those above, so that the parser counts lines as the file does.
    let padded = "\n".repeat(document.text[..inside.start].lines().count()) + text;
    serde_saphyr::from_str(&padded).map_err(|error| {
        let line = error.location().map_or_else(|| document.line_of(inside.start), |at| at.line() as usize);
        let has_colon =
            document.text.lines().nth(line.saturating_sub(1)).is_some_and(|line| line.matches(": ").count() > 1);
        let hint = if has_colon { "; put text that holds a colon in quotes" } else { "" };
        document.bad_syntax(line, &format!("bad YAML in the front matter: {}{hint}", error.without_snippet()))
    })
}
