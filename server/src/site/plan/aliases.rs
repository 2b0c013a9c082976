//! The old URLs that lead on to a page.

use std::collections::BTreeMap;

use super::urls::{INDEX, Urls, html_stem, typed_path};
use crate::site::{report::Report, text::Translations};

/// The path of the page that each redirecting file leads to. An alias gives way to anything else at its path.
pub fn plan<'a>(
    pages: &BTreeMap<String, Translations<'a>>,
    languages: &[&str],
    urls: &mut Urls<'a>,
    report: &Report,
) -> BTreeMap<String, String> {
    let mut aliases = BTreeMap::new();
    for (path, text) in pages.iter().flat_map(|(path, page)| page.0.iter().map(move |text| (path, text))) {
        // Every page's URL ends in a slash, so a permalink like `/about.html` lives on as an alias.
        let permalink = text.front.permalink.iter().filter(|link| html_stem(&link.text).is_some());
        // As in Hugo, an alias that is one bare name or starts with a dot stands beside its page.
        let is_beside = |alias: &str| !alias.contains('/') || alias.starts_with('.');
        let given = text.front.aliases.iter().map(|alias| (alias, if is_beside(&alias.text) { path } else { "" }));
        for (alias, from) in given.chain(permalink.chain(&text.front.redirects).map(|link| (link, ""))) {
            let added = file(from, &alias.text, languages).and_then(|file| {
                if aliases.get(&file) != Some(path) && file != format!("{path}/{INDEX}") {
                    urls.check_free(&file)?;
                    urls.claim(&file, &text.entry.path)?;
                    aliases.insert(file, path.clone());
                }
                Ok(())
            });
            if let Err(reason) = added {
                report.warn(alias.place.mistake(format!("the alias {:?} is left out: {reason}", alias.text)));
            }
        }
    }
    aliases
}

/// The file that answers for `alias`. It is repeated in every language, so a language's prefix is dropped.
fn file(from: &str, alias: &str, languages: &[&str]) -> Result<String, String> {
    let path = typed_path(from, alias)?;
    let path = path.split_once('/').filter(|(first, _)| languages.contains(first)).map_or(&*path, |(_, rest)| rest);
    Ok(if html_stem(path).is_some() { path.to_owned() } else { format!("{path}/{INDEX}") })
}
