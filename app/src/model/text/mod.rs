//! What a player reads. The wasm holds no text: each page carries it in its own language.

pub mod format;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The strings of one language, by dotted key. They are shared, as on the server every page has a copy.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text(Arc<[(String, String)]>);

impl Text {
    pub fn find(&self, key: &str) -> Option<&str> {
        self.iter().find(|&(known, _)| known == key).map(|(_, text)| text)
    }

    /// The string for `key`. A missing one shows its key, which a reader can at least report.
    pub fn get(&self, key: &str) -> String {
        self.find(key).unwrap_or(key).to_owned()
    }

    /// The string for `key`, with each `{name}` replaced by its value. Values are not searched
    /// for further names, so a player's text stays text.
    pub fn fill(&self, key: &str, values: &[(&str, &str)]) -> String {
        let mut rest = self.find(key).unwrap_or(key);
        let mut filled = String::new();
        while let Some((before, after)) = rest.split_once('{')
            && let Some((name, after)) = after.split_once('}')
        {
            filled.push_str(before);
            filled.push_str(values.iter().find(|&&(known, _)| known == name).map_or(name, |&(_, value)| value));
            rest = after;
        }
        filled + rest
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// The strings under the given top-level tables of the catalogue. The problems of events come only with `event`.
    pub fn only(&self, tables: &[&str]) -> Self {
        let is_spare = |key: &str| key.starts_with("problem.event-") && !tables.contains(&"event");
        let wanted =
            |key: &str| key.split_once('.').is_some_and(|(table, _)| tables.contains(&table)) && !is_spare(key);
        Self(self.0.iter().filter(|(key, _)| wanted(key)).cloned().collect())
    }
}

impl FromIterator<(String, String)> for Text {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(strings: I) -> Self {
        Self(strings.into_iter().collect())
    }
}

/// The string for `key`, with its `{count}`.
pub fn counted(text: &Text, key: &str, count: u32) -> String {
    text.fill(key, &[("count", &count.to_string())])
}

/// The English catalogue, for tests of what a player reads.
#[cfg(test)]
pub fn english() -> Text {
    catalogue(include_str!("../../../locales/en.toml"))
}

#[cfg(test)]
pub fn catalogue(file: &str) -> Text {
    let catalogue: toml::Table = file.parse().unwrap();
    let tables = catalogue.iter().filter_map(|(table, strings)| Some((table, strings.as_table()?)));
    let strings =
        tables.flat_map(|(table, strings)| strings.iter().map(move |(key, text)| (format!("{table}.{key}"), text)));
    strings.filter_map(|(key, text)| Some((key, text.as_str()?.to_owned()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_looks_like_a_placeholder_stays_as_typed() {
        let text = Text::from_iter([("saved".to_owned(), "{name} is number {rank}".to_owned())]);
        assert_eq!(text.fill("saved", &[("name", "{rank}"), ("rank", "3")]), "{rank} is number 3");
    }
}
