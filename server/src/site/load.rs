//! Puts a [`Site`] together from the files of its folder.

use std::path::Path;

use anyhow::Result;
use brickfall_app::{model::env::Host, pages::Layout};
use url::Url;

use super::{
    config::{Config, Known},
    contents::Contents,
    folder::{self, CONFIG, Content, Entry},
    languages,
    links::needs_database,
    map::{File, Site},
    mistake::{Mistake, Place},
    names::MANIFEST,
    offline,
    plan::Plan,
    policy, themes,
};
use crate::assets::{self, Asset};

impl Site {
    /// Reads a site folder, or the built-in one.
    pub fn load(folder: Option<&Path>, base_url: Option<&Url>) -> Result<Self> {
        let entries = folder.map_or_else(|| Ok(folder::built_in()), folder::list)?;
        let mut warnings = Vec::new();
        let languages = languages::read(&entries, &mut warnings)?;
        let codes: Vec<_> = languages.iter().map(|language| language.code.as_str()).collect();
        let own_themes = themes::read(&entries, &mut warnings)?;
        let mut plan = Plan::new(&entries, &codes)?;
        let config = read_config(&entries, &codes, &own_themes, &plan)?;
        plan.keep_languages(&config.languages);
        warnings.extend(languages::not_offered(&entries, &config.languages));

        let in_use = |code: &String| languages.iter().find(|language| language.code == *code).cloned();
        let languages: Vec<_> = config.languages.iter().filter_map(in_use).collect();
        let contents = Contents::render(&plan, &config, &languages)?;
        warnings.extend(contents.warnings());
        let editions = languages.into_iter().enumerate().map(|(index, language)| contents.edition(index, language));
        let layout = Layout {
            editions: editions.collect::<Result<_, _>>()?,
            modes: config.modes.clone(),
            themes: config.themes.clone(),
            stylesheets: own_themes.iter().map(|theme| theme.path.clone()).collect(),
            base_url: base_url.map(|url| format!("{}/", url.as_str().trim_end_matches('/'))),
            assets: assets::FOLDER.to_owned(),
            inline: policy::inline(),
            revision: None,
            mistake: None,
        };
        let mut site = Self {
            layout,
            files: plan.files.iter().map(|(path, entry)| ((*path).to_owned(), file(path, entry))).collect(),
            featured: contents.featured(),
            database_links: contents.promises().filter(|promise| needs_database(&promise.route)).collect(),
            articles: contents.pages.into_iter().map(|(path, page)| (path, page.editions)).collect(),
            warnings,
        };
        for theme in own_themes {
            site.add(&theme.path, theme.style);
        }
        site.add(MANIFEST, offline::manifest(&site.layout));
        site.set_host(Host::Server);
        Ok(site)
    }
}

fn read_config(entries: &[Entry], languages: &[&str], own: &[themes::Theme], plan: &Plan) -> Result<Config, Mistake> {
    let mut themes: Vec<_> = assets::THEMES.iter().map(|&name| name.to_owned()).collect();
    themes.extend(own.iter().map(|theme| theme.name.clone()).filter(|name| !assets::THEMES.contains(&name.as_str())));
    let modules: Vec<_> = plan.modules.keys().cloned().collect();
    let entry = entries.iter().find(|entry| entry.path == CONFIG);
    let document = entry.ok_or_else(|| Place::file(CONFIG).mistake("there is no such file"))?.read()?;
    Config::parse(&document, &Known { languages, themes: &themes, modules: &modules })
}

fn file(path: &str, entry: &Entry) -> File {
    match &entry.content {
        Content::BuiltIn(text) => File::Memory(Asset::new(path, text.as_bytes())),
        Content::Disk(path) => File::Disk(path.clone()),
    }
}
