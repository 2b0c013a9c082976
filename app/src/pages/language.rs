//! A language: one TOML file of strings.

use toml::{Table, Value};

use crate::model::text::Text;

#[derive(Clone, Debug)]
pub struct Language {
    /// The file's name, which is also the first segment of the language's URLs.
    pub code: String,
    pub text: Text,
}

impl Language {
    /// Reads a catalogue. Nested tables become dotted keys.
    pub fn parse(code: &str, catalogue: &str) -> Result<Self, toml::de::Error> {
        let mut strings = Vec::new();
        flatten("", catalogue.parse()?, &mut strings);
        Ok(Self { code: code.to_owned(), text: strings.into_iter().collect() })
    }

    /// What its own speakers call it.
    pub fn name(&self) -> String {
        self.text.get("language.name")
    }

    /// Its BCP 47 tag, for `lang` attributes.
    pub fn tag(&self) -> String {
        self.text.get("language.tag")
    }
}

fn flatten(prefix: &str, table: Table, strings: &mut Vec<(String, String)>) {
    for (key, value) in table {
        match value {
            Value::Table(inner) => flatten(&format!("{prefix}{key}."), inner, strings),
            Value::String(text) => strings.push((format!("{prefix}{key}"), text)),
            other => strings.push((format!("{prefix}{key}"), other.to_string())),
        }
    }
}
