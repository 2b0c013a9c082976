//! The languages: those in the binary, and the folder's `locales/*.toml`.

use brickfall_app::{model::route::RESERVED, pages::Language};
use toml::de::DeTable;

use super::{
    folder::Entry,
    mistake::{Document, Mistake, Place, unknown},
    report::Report,
};
use crate::assets;

/// The language that the others are translated from, and fall back on.
const SOURCE: &str = "en";
const CODE_ADVICE: &str = "a language's code, like fr or pt-br";

/// A file of the folder changes strings of the built-in language of its name, or else of English.
pub fn read(entries: &[Entry], report: &Report) -> Vec<Language> {
    let built_in = |&(code, text): &(&str, &str)| {
        report.ok(parse(code, &Document::new(&format!("app/locales/{code}.toml"), text)))
    };
    let mut languages: Vec<_> = assets::LOCALES.iter().filter_map(built_in).collect();
    for (entry, code) in files(entries) {
        if !is_code(&code) {
            report.error(entry.place().mistake(format!("name this file after {CODE_ADVICE}")));
            continue;
        }
        let own = report.ok(entry.read().and_then(|document| Ok((parse(&code, &document)?, document))));
        let position = |code: &str| languages.iter().position(|language| language.code == code);
        let (known, source) = (position(&code), position(SOURCE).unwrap_or(0));
        // A language whose file has a mistake is still added, so that its pages are not reported too.
        let index = known.unwrap_or_else(|| {
            let name = own.as_ref().map(|(own, _)| own.text.find("language.name").unwrap_or_default());
            if name.is_some_and(|name| name.trim().is_empty()) {
                report.error(entry.place().mistake("a new language needs a name under [language]"));
            }
            languages.push(renamed(&languages[source], &code, name.unwrap_or_default()));
            languages.len() - 1
        });
        if let Some((own, document)) = &own {
            languages[index] = overlay(&languages[index], own, document, report);
        }
    }
    languages
}

fn is_code(code: &str) -> bool {
    !RESERVED.contains(&code) && code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

/// The text of a file for `locales/` that has every string: in the language `tag` if that is built in, else in English.
pub fn catalogue_to_translate(tag: &str) -> anyhow::Result<String> {
    let code = tag.to_lowercase();
    anyhow::ensure!(code.starts_with(char::is_alphabetic) && is_code(&code), "{tag:?} is not {CODE_ADVICE}");
    let built_in = |code: &str| assets::LOCALES.iter().find(|(known, _)| *known == code).map(|(_, text)| *text);
    let advice =
        "# Translate the text in quotes, and keep each {name} in braces. A string that you delete stays as built in.\n";
    if let Some(text) = built_in(&code) {
        return Ok(format!("{advice}\n{text}"));
    }
    // English calls itself English in these three.
    let mut own = vec![
        ("name", "What its speakers call it"),
        ("tag", "For browsers"),
        ("offer", "Like \"Read this in English\""),
    ];
    let line = |line: &str| match own.iter().position(|(key, _)| line.starts_with(&format!("{key} = "))) {
        Some(index) => {
            let (key, comment) = own.remove(index);
            format!("{key} = {tag:?} # {comment}\n")
        }
        None => format!("{line}\n"),
    };
    Ok(format!("{advice}\n{}", built_in(SOURCE).unwrap_or_default().lines().map(line).collect::<String>()))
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
    Language::parse(code, &document.text).map_err(|error| {
        document.bad_syntax(document.line_of(error.span().map_or(0, |span| span.start)), error.message())
    })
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
fn overlay(base: &Language, own: &Language, document: &Document, report: &Report) -> Language {
    let mut strings: Vec<_> = base.text.iter().collect();
    for (key, text) in own.text.iter() {
        let keys: Vec<_> = strings.iter().map(|(key, _)| *key).collect();
        let Some((_, usual)) = strings.iter_mut().find(|(known, _)| *known == key) else {
            report.warn(place_of(document, key).mistake(unknown("key", key, &keys)));
            continue;
        };
        let known = placeholders(usual);
        match placeholders(text).into_iter().find(|name| !known.contains(name)) {
            Some(name) => report.warn(place_of(document, key).mistake(unknown("placeholder", name, &known))),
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
        read(&[], &Report::default())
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
                let is_file = ["js", "css", "json", "txt", "csv"].contains(&rest);
                if looked_up || tables.contains(table) && is_word && !is_file && !rest.is_empty() {
                    seen += 1;
                    let (start, end) = (literal.split('{').next().unwrap(), literal.rsplit('}').next().unwrap());
                    let fits = |key: &&str| match literal.contains('{') {
                        true => key.starts_with(start) && key.ends_with(end),
                        false => key == literal || literal.ends_with(['_', '-']) && key.starts_with(literal),
                    };
                    missing.extend((!keys.iter().any(fits)).then(|| literal.to_string()));
                }
            }
        }
        assert!(seen > 10, "the search no longer finds the keys");
        assert!(missing.is_empty(), "en.toml lacks {missing:#?}");
    }
}
