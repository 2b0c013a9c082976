//! The texts of `site.toml`, and the names that it may use.

use unicode_normalization::UnicodeNormalization;

use super::{
    mistake::{Mistake, Place},
    values::{Node, Table},
};

/// The names that `site.toml` may use.
pub struct Known<'a> {
    pub languages: &'a [&'a str],
    pub themes: &'a [String],
    /// The folder's own modules.
    pub modules: &'a [String],
}

/// A text, and where it stands.
pub struct Phrase {
    pub text: String,
    pub place: Place,
}

impl Phrase {
    pub fn read(node: Node) -> Result<Self, Mistake> {
        Ok(Self { text: node.text()?.nfc().collect(), place: node.place() })
    }
}

/// One text for all languages, or one for each by its code.
#[derive(Default)]
pub struct Words(Vec<(String, Phrase)>);

impl Words {
    /// The text in `language`, or else in `usual`, or else in any.
    pub fn phrase(&self, language: &str, usual: &str) -> Option<&Phrase> {
        let written_in = |code: &str| self.0.iter().find(|(known, _)| known == code);
        written_in(language).or_else(|| written_in(usual)).or(self.0.first()).map(|(_, phrase)| phrase)
    }

    pub fn get(&self, language: &str, usual: &str) -> Option<String> {
        self.phrase(language, usual).map(|phrase| phrase.text.trim().to_owned())
    }

    pub fn read<'a>(table: &Table<'a>, key: &str, known: &Known<'a>) -> Self {
        let texts = table.read(key, |node| match node.value().is_table() {
            true => Ok(node.table(known.languages)?.iter().collect()),
            false => Ok(vec![node]),
        });
        let read = |node: Node| match Phrase::read(node)? {
            phrase if key == "title" && phrase.text.trim().is_empty() => Err(node.must_be("some text")),
            phrase => Ok((node.key().to_owned(), phrase)),
        };
        Self(texts.into_iter().flatten().filter_map(|node| node.read(read)).collect())
    }
}
