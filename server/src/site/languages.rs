//! The languages: those in the binary, and the folder's `locales/*.toml`.

use brickfall_app::{model::route::RESERVED, pages::Language};

use super::{
    folder::{Content, Entry},
    mistake::{Document, Mistake, unknown},
    values::syntax_error,
};
use crate::assets;

/// The language whose catalogue has every string first.
const SOURCE: &str = "en";

/// A file of the folder changes strings of the built-in language of its name, or else of English.
pub fn read(entries: &[Entry]) -> Result<Vec<Language>, Mistake> {
    let mut languages = Vec::new();
    for &(code, text) in assets::LOCALES {
        let entry = Entry { path: format!("app/locales/{code}.toml"), content: Content::BuiltIn(text) };
        languages.push(parse(code, &entry.read()?)?);
    }
    for entry in entries {
        let Some(code) = entry.stem("locales", &["toml"]).map(str::to_lowercase) else { continue };
        if RESERVED.contains(&code.as_str()) || !code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            return Err(entry.place().mistake("name this file after its language's code, like fr.toml"));
        }
        let document = entry.read()?;
        let own = parse(&code, &document)?;
        let base = languages.iter().position(|language| language.code == code);
        if base.is_none() && (own.text.find("language.name").is_none() || own.text.find("language.tag").is_none()) {
            return Err(entry.place().mistake("a new language needs a [language] table with a name and a tag"));
        }
        let english = languages.iter().position(|language| language.code == SOURCE);
        let whole = overlay(&languages[base.or(english).unwrap_or(0)], own, &document)?;
        match base {
            Some(index) => languages[index] = whole,
            None => languages.push(whole),
        }
    }
    Ok(languages)
}

fn parse(code: &str, document: &Document) -> Result<Language, Mistake> {
    Language::parse(code, &document.text).map_err(|error| syntax_error(document, 0, &error))
}

fn overlay(base: &Language, own: Language, document: &Document) -> Result<Language, Mistake> {
    if let Some((key, _)) = own.text.iter().find(|(key, _)| base.text.find(key).is_none()) {
        let name = key.rsplit('.').next().unwrap_or(key);
        let line = document.text.lines().position(|line| line.split('=').next().is_some_and(|own| own.trim() == name));
        let keys: Vec<_> = base.text.iter().map(|(key, _)| key).collect();
        return Err(document.line(line.unwrap_or(0) + 1).mistake(unknown("key", key, &keys)));
    }
    let strings = base.text.iter().map(|(key, text)| (key.to_owned(), own.text.find(key).unwrap_or(text).to_owned()));
    Ok(Language { text: strings.collect(), code: own.code })
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use walkdir::WalkDir;

    use super::*;

    fn english() -> Language {
        read(&[]).unwrap().into_iter().find(|language| language.code == SOURCE).unwrap()
    }

    /// Each key, and each key with each of its placeholders.
    fn outline(language: &Language) -> BTreeSet<String> {
        let mut outline = BTreeSet::new();
        for (key, text) in language.text.iter().filter(|(_, text)| !text.is_empty()) {
            outline.insert(key.to_owned());
            let names = text.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
            outline.extend(names.map(|(name, _)| format!("{key} {{{name}}}")));
        }
        outline
    }

    #[test]
    fn every_language_has_every_string_and_placeholder() {
        for language in read(&[]).unwrap() {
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
