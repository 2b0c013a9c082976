//! Reads TOML so that each complaint knows its line, and one mistake does not hide the next.

use std::ops::RangeInclusive;

use brickfall_app::model::variant::Variant;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    mistake::{Document, Mistake, Place, unknown},
    report::Report,
};

/// A value in a file.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    document: &'a Document,
    report: &'a Report,
    /// Where in the document the TOML starts.
    start: usize,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// The known keys of a table.
#[derive(Default)]
pub struct Table<'a>(Vec<Node<'a>>);

/// Parses `text`, which stands at `start` in `document`. It reports each line of bad syntax and leaves its key out.
pub fn parse_table<'a>(document: &Document, start: usize, text: &'a str, report: &Report) -> DeTable<'a> {
    let (table, errors) = DeTable::parse_recoverable(text);
    let offset = |error: &toml::de::Error| start + error.span().map_or(0, |span| span.start);
    let mut bad: Vec<_> = errors.iter().map(|error| (document.line_of(offset(error)), error.message())).collect();
    bad.sort_by_key(|(line, _)| *line);
    bad.dedup_by_key(|(line, _)| *line);
    bad.iter().for_each(|(line, complaint)| report.error(document.bad_syntax(*line, complaint)));
    let is_sound = |from: usize, to: usize| {
        let [from, to] = [from, to].map(|offset| document.line_of(start + offset));
        bad.get(bad.partition_point(|(line, _)| *line < from)).is_none_or(|(line, _)| *line > to)
    };
    table.into_inner().into_iter().filter(|(key, value)| is_sound(key.span().start, value.span().end)).collect()
}

impl<'a> Node<'a> {
    pub fn new(document: &'a Document, start: usize, value: &'a Spanned<DeValue<'a>>, report: &'a Report) -> Self {
        Self { document, report, start, key: "", value }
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

    /// The value as `read` reads it, or else nothing, with the mistake reported.
    pub fn read<T>(self, read: impl FnOnce(Self) -> Result<T, Mistake>) -> Option<T> {
        self.report.ok(read(self))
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

    pub fn number_in(self, range: RangeInclusive<f64>, whole: bool) -> Result<f64, Mistake> {
        let number = self.number().filter(|number| range.contains(number) && (!whole || number.fract() == 0.0));
        let kind = if whole { "a whole number" } else { "a number" };
        number.ok_or_else(|| self.must_be(&format!("{kind} from {} to {}", range.start(), range.end())))
    }

    pub fn list(self) -> Result<Vec<Self>, Mistake> {
        let items = self.value().as_array().ok_or_else(|| self.must_be("a list in square brackets"))?;
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    /// A table with the given keys, in any letter case. Any other key is reported.
    pub fn table(self, keys: &[&'a str]) -> Result<Table<'a>, Mistake> {
        let wanted = || self.must_be(&format!("a table with the keys {}", keys.join(", ")));
        let mut table = Table::default();
        for (key, value) in self.value().as_table().ok_or_else(wanted)? {
            let complain =
                |message| self.report.error(self.document.at(self.start + key.span().start).mistake(message));
            match keys.iter().find(|known| known.eq_ignore_ascii_case(key.get_ref())) {
                None if self.key.is_empty() => complain(unknown("key", key.get_ref(), keys)),
                None => complain(format!("in the table {:?}: {}", self.key, unknown("key", key.get_ref(), keys))),
                Some(key) if table.get(key).is_some() => complain(format!("{key} is set twice")),
                Some(key) => table.0.push(Self { key, value, ..self }),
            }
        }
        Ok(table)
    }

    /// The values of a table whose keys are the author's own, in the order of the file.
    pub fn entries(self, wanted: &str) -> Result<Vec<Self>, Mistake> {
        let table = self.value().as_table().ok_or_else(|| self.must_be(wanted))?;
        let mut entries: Vec<_> = table.iter().map(|(key, value)| Self { key: key.get_ref(), value, ..self }).collect();
        entries.sort_by_key(|node| node.value.span().start);
        Ok(entries)
    }

    /// Which of `choices` the text names, in any letter case.
    pub fn choice(self, kind: &str, choices: &[impl AsRef<str>]) -> Result<usize, Mistake> {
        let word = self.text()?.trim();
        let lower = word.to_lowercase();
        let position = choices.iter().position(|choice| choice.as_ref() == lower);
        position.ok_or_else(|| self.place().mistake(unknown(kind, word, choices)))
    }

    /// A list of `choices`. An item that is unknown or comes twice is reported and left out.
    pub fn choices(self, kind: &str, choices: &[impl AsRef<str>]) -> Result<Vec<usize>, Mistake> {
        let mut chosen = Vec::new();
        for item in self.list()? {
            let index = item.read(|item| match item.choice(kind, choices)? {
                index if !chosen.contains(&index) => Ok(index),
                _ => Err(item.place().mistake(format!("{kind} {:?} is listed twice", item.text()?))),
            });
            chosen.extend(index);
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

    /// The value of `key` as `read` reads it, if the key is there and has no mistake.
    pub fn read<T>(&self, key: &str, read: impl FnOnce(Node<'a>) -> Result<T, Mistake>) -> Option<T> {
        self.get(key)?.read(read)
    }
}

pub fn mode_names(modes: &[Variant]) -> Vec<&str> {
    modes.iter().map(Variant::name).collect()
}
