//! Renders all pages or all modules, and picks the translation for each language.

use std::collections::{BTreeMap, BTreeSet};

use brickfall_app::pages::{Article, Language};
use rayon::prelude::*;

use super::{
    markdown::{self, Context, Rendered},
    text::Translations,
};

/// One page or module.
pub struct Written {
    /// What the readers of each language get, in the order of the site's languages.
    pub editions: Vec<Article>,
    /// The ids of all its translations.
    pub ids: BTreeSet<String>,
}

/// `languages` are the site's, the default one first.
pub fn render(
    all: &BTreeMap<String, Translations>,
    languages: &[Language],
    context: &Context,
) -> BTreeMap<String, Written> {
    all.par_iter().map(|(path, texts)| (path.clone(), render_one(path, texts, languages, context))).collect()
}

fn render_one(path: &str, texts: &Translations, languages: &[Language], context: &Context) -> Written {
    let (mut articles, mut all_ids) = (Vec::new(), BTreeSet::new());
    // A file that names no language is in the first one that has no file of its own.
    let has_file = |language: &&Language| texts.0.iter().any(|text| text.name.language == Some(&language.code));
    let unnamed = languages.iter().find(|language| !has_file(language)).unwrap_or(&languages[0]);
    for text in &texts.0 {
        let named = text.name.language.and_then(|code| languages.iter().find(|language| language.code == code));
        let Rendered { article, mut ids } = markdown::render(text, texts, text.is_page().then_some(path), context);
        articles.push((text.name.language, Article { language: named.unwrap_or(unnamed).tag(), ..article }));
        all_ids.append(&mut ids);
    }
    let written_in = |language: &Language| articles.iter().find(|(code, _)| *code == Some(&language.code));
    let editions = languages.iter().map(|language| written_in(language).unwrap_or(&articles[0]).1.clone());
    Written { editions: editions.collect(), ids: all_ids }
}
