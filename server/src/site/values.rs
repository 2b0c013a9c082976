//! Reads TOML so that each complaint knows its line.

use brickfall_engine::Mode;
use toml::{Spanned, de::DeValue};

use super::mistake::{Document, Mistake, Place, unknown};

/// A value in a file.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    document: &'a Document,
    /// Where in the document the TOML starts.
    start: usize,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// A table whose keys are all known.
pub struct Table<'a>(Vec<Node<'a>>);

pub fn syntax_error(document: &Document, start: usize, error: &toml::de::Error) -> Mistake {
    let offset = start + error.span().map_or(0, |span| span.start);
    document.bad_syntax(document.line_of(offset), error.message())
}

impl<'a> Node<'a> {
    pub fn new(document: &'a Document, start: usize, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { document, start, key: "", value }
    }

    pub fn key(self) -> &'a str {
        self.key
    }

    pub fn place(self) -> Place {
        self.document.at(self.start + self.value.span().start)
    }

    pub fn must_be(self, wanted: &str) -> Mistake {
        self.place().mistake(format!("{} must be {wanted}", self.key))
    }

    pub fn value(self) -> &'a DeValue<'a> {
        self.value.get_ref()
    }

    pub fn text(self) -> Result<&'a str, Mistake> {
        self.value().as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn number(self) -> Option<f64> {
        match self.value() {
            DeValue::Integer(number) if number.radix() == 10 => number.as_str().parse().ok(),
            DeValue::Float(number) => number.as_str().parse().ok(),
            DeValue::String(text) => text.parse().ok(),
            _ => None,
        }
    }

    pub fn list(self) -> Result<Vec<Self>, Mistake> {
        let items = self.value().as_array().ok_or_else(|| self.must_be("a list in square brackets"))?;
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    /// A table with none but the given keys, in any letter case.
    pub fn table(self, keys: &[&'a str]) -> Result<Table<'a>, Mistake> {
        let wanted = || self.must_be(&format!("a table with the keys {}", keys.join(", ")));
        let mut nodes = Vec::new();
        for (key, value) in self.value().as_table().ok_or_else(wanted)? {
            let place = || self.document.at(self.start + key.span().start);
            let known = keys.iter().find(|known| known.eq_ignore_ascii_case(key.get_ref()));
            let key = known.ok_or_else(|| place().mistake(unknown("key", key.get_ref(), keys)))?;
            if nodes.iter().any(|node: &Self| node.key == *key) {
                return Err(place().mistake(format!("{key} is set twice")));
            }
            nodes.push(Self { key, value, ..self });
        }
        Ok(Table(nodes))
    }

    /// Which of `choices` the text names, in any letter case.
    pub fn choice(self, kind: &str, choices: &[impl AsRef<str>]) -> Result<usize, Mistake> {
        let word = self.text()?.trim();
        let position = choices.iter().position(|choice| choice.as_ref() == word.to_lowercase());
        position.ok_or_else(|| self.place().mistake(unknown(kind, word, choices)))
    }

    /// A list of `choices`, none of them twice.
    pub fn choices(self, kind: &str, choices: &[impl AsRef<str>]) -> Result<Vec<usize>, Mistake> {
        let mut chosen = Vec::new();
        for item in self.list()? {
            let index = item.choice(kind, choices)?;
            if chosen.contains(&index) {
                return Err(item.place().mistake(format!("{kind} {:?} is listed twice", item.text()?)));
            }
            chosen.push(index);
        }
        Ok(chosen)
    }
}

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.iter().find(|node| node.key == key)
    }

    pub fn iter(&self) -> impl Iterator<Item = Node<'a>> {
        self.0.iter().copied()
    }

    /// The value of `key` as `read` reads it, if the key is there.
    pub fn read<T>(&self, key: &str, read: impl FnOnce(Node<'a>) -> Result<T, Mistake>) -> Result<Option<T>, Mistake> {
        self.get(key).map(read).transpose()
    }
}

pub fn mode_names(modes: &[Mode]) -> Vec<&'static str> {
    modes.iter().map(|mode| mode.name()).collect()
}
