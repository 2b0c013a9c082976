//! Renders all pages or all modules, and picks the translation for each language.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use brickfall_app::pages::{Article, Language};
use rayon::prelude::*;

use super::{
    config::Config,
    links::{Links, Promise},
    markdown,
    mistake::Mistake,
    plan::{Text, Texts},
};

/// One page or module.
#[derive(Default)]
pub struct Written {
    /// What the readers of each language get, in the order of the site's languages.
    pub editions: Vec<Arc<Article>>,
    pub ids: BTreeSet<String>,
    pub promises: Vec<Promise>,
    pub warnings: Vec<Mistake>,
}

/// `languages` are the site's, the default one first. The error is all the files' mistakes.
pub fn render(
    texts: &Texts,
    languages: &[Language],
    links: &Links,
    config: &Config,
) -> Result<BTreeMap<String, Written>, Vec<Mistake>> {
    let results: Vec<_> =
        texts.par_iter().map(|(path, texts)| (path, translations(texts, languages, links, config))).collect();
    let (mut written, mut mistakes) = (BTreeMap::new(), Vec::new());
    for (path, result) in results {
        match result {
            Ok(one) => drop(written.insert(path.clone(), one)),
            Err(mistake) => mistakes.push(mistake),
        }
    }
    if mistakes.is_empty() { Ok(written) } else { Err(mistakes) }
}

fn translations(texts: &[Text], languages: &[Language], links: &Links, config: &Config) -> Result<Written, Mistake> {
    let (mut articles, mut written) = (Vec::new(), Written::default());
    // A file that names no language is in the first one that has no file of its own.
    let has_file = |language: &&Language| texts.iter().any(|text| text.name.language == Some(&language.code));
    let unnamed = languages.iter().find(|language| !has_file(language)).unwrap_or(&languages[0]);
    for text in texts {
        let named = text.name.language.and_then(|code| languages.iter().find(|language| language.code == code));
        let rendered = markdown::render(text, named.unwrap_or(unnamed).tag(), links, config)?;
        articles.push((text.name.language, Arc::new(rendered.article)));
        written.ids.extend(rendered.ids);
        written.promises.extend(rendered.promises);
        written.warnings.extend(rendered.warnings);
    }
    let written_in = |code: Option<&str>| articles.iter().find(|(language, _)| *language == code);
    let fallback = written_in(None).or_else(|| written_in(Some(&languages[0].code))).unwrap_or(&articles[0]);
    let editions = languages.iter().map(|language| written_in(Some(&language.code)).unwrap_or(fallback).1.clone());
    Ok(Written { editions: editions.collect(), ..written })
}
