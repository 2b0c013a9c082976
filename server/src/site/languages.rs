//! The languages: those in the binary, and the folder's `locales/*.toml`.

use brickfall_app::{model::route::RESERVED, pages::Language};
use toml::de::DeTable;

use super::{
    folder::{Content, Entry},
    mistake::{Document, Mistake, Place, unknown},
    values::syntax_error,
};
use crate::assets;

/// The language that the others are translated from, and fall back on.
const SOURCE: &str = "en";

/// A file of the folder changes strings of the built-in language of its name, or else of English.
pub fn read(entries: &[Entry], warnings: &mut Vec<Mistake>) -> Result<Vec<Language>, Mistake> {
    let mut languages = Vec::new();
    for &(code, text) in assets::LOCALES {
        let entry = Entry { path: format!("app/locales/{code}.toml"), content: Content::BuiltIn(text) };
        languages.push(parse(code, &entry.read()?)?);
    }
    for (entry, code) in files(entries) {
        if RESERVED.contains(&code.as_str()) || !code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            return Err(entry.place().mistake("name this file after its language's code, like fr.toml or pt-br.toml"));
        }
        let document = entry.read()?;
        let own = parse(&code, &document)?;
        let position = |code: &str| languages.iter().position(|language| language.code == code);
        if let Some(index) = position(&code) {
            languages[index] = overlay(&languages[index], &own, &document, warnings);
        } else {
            let name = own.text.find("language.name").filter(|name| !name.trim().is_empty());
            let name = name.ok_or_else(|| entry.place().mistake("a new language needs a name under [language]"))?;
            let base = renamed(&languages[position(SOURCE).unwrap_or(0)], &code, name);
            languages.push(overlay(&base, &own, &document, warnings));
        }
    }
    Ok(languages)
}

/// A warning for each file whose language `site.toml` leaves out.
pub fn not_offered(entries: &[Entry], offered: &[String]) -> impl Iterator<Item = Mistake> {
    let unused = files(entries).filter(|(_, code)| !offered.contains(code));
    unused.map(|(entry, code)| entry.place().mistake(format!("this is unused; add {code:?} to languages in site.toml")))
}

/// The folder's files, each with its language's code.
fn files(entries: &[Entry]) -> impl Iterator<Item = (&Entry, String)> {
    entries.iter().filter_map(|entry| Some((entry, entry.stem("locales", &["toml"])?.to_lowercase())))
}

fn parse(code: &str, document: &Document) -> Result<Language, Mistake> {
    Language::parse(code, &document.text).map_err(|error| syntax_error(document, 0, &error))
}

/// The English strings under a new language's tag and name.
fn renamed(english: &Language, code: &str, name: &str) -> Language {
    let strings = english.text.iter().map(|(key, text)| match key {
        "language.tag" => (key, code),
        "language.offer" => (key, name),
        _ => (key, text),
    });
    Language { code: code.to_owned(), text: strings.map(|(key, text)| (key.to_owned(), text.to_owned())).collect() }
}

/// `base` with the strings of `own`. An unknown key is only a warning, as an older release may have had it.
fn overlay(base: &Language, own: &Language, document: &Document, warnings: &mut Vec<Mistake>) -> Language {
    let mut strings: Vec<_> = base.text.iter().collect();
    for (key, text) in own.text.iter() {
        let keys: Vec<_> = strings.iter().map(|(key, _)| *key).collect();
        let Some((_, usual)) = strings.iter_mut().find(|(known, _)| *known == key) else {
            warnings.push(place_of(document, key).mistake(unknown("key", key, &keys)));
            continue;
        };
        let known = placeholders(usual);
        match placeholders(text).into_iter().find(|name| !known.contains(name)) {
            Some(name) => warnings.push(place_of(document, key).mistake(unknown("placeholder", name, &known))),
            None => *usual = text,
        }
    }
    let strings = strings.into_iter().map(|(key, text)| (key.to_owned(), text.to_owned()));
    Language { code: own.code.clone(), text: strings.collect() }
}

/// The names that stand in braces.
fn placeholders(text: &str) -> Vec<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

fn place_of(document: &Document, key: &str) -> Place {
    let offset = DeTable::parse(&document.text).ok().and_then(|table| {
        let mut names = key.split('.');
        let top = table.get_ref().get(names.next()?)?;
        Some(names.try_fold(top, |value, name| value.get_ref().as_table()?.get(name))?.span().start)
    });
    offset.map_or_else(|| Place::file(&document.file), |offset| document.at(offset))
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use walkdir::WalkDir;

    use super::*;

    fn built_in() -> Vec<Language> {
        read(&[], &mut Vec::new()).unwrap()
    }

    fn english() -> Language {
        built_in().into_iter().find(|language| language.code == SOURCE).unwrap()
    }

    /// Each key, and each key with each of its placeholders.
    fn outline(language: &Language) -> BTreeSet<String> {
        let mut outline = BTreeSet::new();
        for (key, text) in language.text.iter().filter(|(_, text)| !text.is_empty()) {
            outline.insert(key.to_owned());
            outline.extend(placeholders(text).iter().map(|name| format!("{key} {{{name}}}")));
        }
        outline
    }

    #[test]
    fn every_language_has_every_string_and_placeholder() {
        for language in built_in() {
            let (own, source) = (outline(&language), outline(&english()));
            let differing: Vec<_> = own.symmetric_difference(&source).collect();
            assert!(differing.is_empty(), "{}.toml and en.toml differ in {differing:#?}", language.code);
        }
    }

    /// A literal that starts like a key must be one, or the start or the pattern of one.
    #[test]
    fn every_key_in_the_source_is_in_the_catalogue() {
        let english = english();
        let keys: Vec<_> = english.text.iter().map(|(key, _)| key).collect();
        let tables: BTreeSet<_> = keys.iter().filter_map(|key| key.split('.').next()).collect();
        let (mut missing, mut seen) = (BTreeSet::new(), 0);
        for file in WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../app/src")) {
            let Ok(source) = fs::read_to_string(file.unwrap().path()) else { continue };
            let code = source.split("#[cfg(test)]").next().unwrap();
            let pieces: Vec<_> = code.split('"').collect();
            for (before, literal) in pieces.iter().zip(&pieces[1..]) {
                let Some((table, rest)) = literal.split_once('.') else { continue };
                let looked_up = [" t(", "(t(", "{t(", "=t(", "fill("].iter().any(|call| before.ends_with(call));
                let is_word = rest.chars().all(|c| c.is_alphanumeric() || "_-.{}".contains(c));
                let is_file = ["js", "css", "json"].contains(&rest);
                if looked_up || tables.contains(table) && is_word && !is_file && !rest.is_empty() {
                    seen += 1;
                    let (start, end) = (literal.split('{').next().unwrap(), literal.rsplit('}').next().unwrap());
                    let fits = |key: &&str| match literal.contains('{') {
                        true => key.starts_with(start) && key.ends_with(end),
                        false => key == literal || literal.ends_with('_') && key.starts_with(literal),
                    };
                    missing.extend((!keys.iter().any(fits)).then(|| literal.to_string()));
                }
            }
        }
        assert!(seen > 10, "the search no longer finds the keys");
        assert!(missing.is_empty(), "en.toml lacks {missing:#?}");
    }
}
