//! Puts a [`Site`] together from the files of its folder.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use anyhow::{Result, anyhow};
use brickfall_app::{
    model::{env::Host, route::Route},
    pages::{Article, Edition, Language, Layout, Link, Module},
};
use url::Url;

use super::{
    File, Site,
    articles::{self, Written},
    config::{self, Config, Item, Known},
    folder::{self, CONFIG, Content, Entry},
    languages,
    links::{Links, Origin, needs_database},
    markdown::Promise,
    mistake::{Mistake, Place, suggestion},
    offline,
    plan::Plan,
    policy, themes,
};
use crate::assets::{self, Asset};

const MOST_MISTAKES_SHOWN: usize = 20;

impl Site {
    /// Reads a site folder, or the built-in one.
    pub fn load(folder: Option<&Path>, base_url: Option<&Url>) -> Result<Self> {
        let entries = folder.map_or_else(|| Ok(folder::built_in()), folder::list)?;
        let languages = languages::read(&entries)?;
        let codes: Vec<_> = languages.iter().map(|language| language.code.as_str()).collect();
        let own_themes = themes::read(&entries)?;
        let mut plan = Plan::new(&entries, &codes)?;
        let config = read_config(&entries, &codes, &own_themes, &plan)?;
        plan.keep_languages(&config.languages);

        let in_use = |code: &String| languages.iter().find(|language| language.code == *code).cloned();
        let languages: Vec<_> = config.languages.iter().filter_map(in_use).collect();
        let links = Links::new(&plan, &config);
        let pages = articles::render(&plan.pages, &languages, &links, &config).map_err(|all| report(&all))?;
        let modules = articles::render(&plan.modules, &languages, &links, &config).map_err(|all| report(&all))?;
        let mut promises: Vec<_> =
            pages.values().chain(modules.values()).flat_map(|one| &one.promises).cloned().collect();
        let mut navigation = Vec::new();
        for item in &config.navigation {
            let origin = Origin { file: "pages/", page: None };
            let link = links.resolve(origin, item.link.trim_start_matches("pages/"));
            let link = link.map_err(|reason| item.place.mistake(reason))?;
            let promise = |route| Promise { place: item.place.clone(), route, fragment: link.fragment.clone() };
            promises.extend(link.route.clone().map(promise));
            navigation.push((item, link));
        }
        check_fragments(&promises, &pages)?;
        promises.retain(|promise| needs_database(&promise.route));

        let mut editions = Vec::new();
        for (index, language) in languages.into_iter().enumerate() {
            let entry = |(item, link): &(&Item, super::links::Link)| {
                let page = if let Some(Route::Article(path)) = &link.route { pages.get(path) } else { None };
                let title = item.title.get(&language.code, &config.languages[0]);
                let title = title.or_else(|| Some(page?.editions[index].title.clone()));
                let advice = "this link needs a title: { title = \"Blog\", link = \"…\" }";
                Ok(Link { title: title.ok_or_else(|| item.place.mistake(advice))?, target: link.target.clone() })
            };
            let navigation = navigation.iter().map(entry).collect::<Result<_, Mistake>>()?;
            editions
                .push(edition(&config, language, navigation, |name| Some(modules.get(name)?.editions[index].clone())));
        }
        let layout = Layout {
            editions,
            modes: config.modes.clone(),
            themes: config.themes.clone(),
            stylesheets: own_themes.iter().map(|theme| theme.path.clone()).collect(),
            base_url: base_url.map(|url| format!("{}/", url.as_str().trim_end_matches('/'))),
            assets: assets::FOLDER.to_owned(),
            inline: policy::inline(),
            revision: None,
            mistake: None,
        };
        let featured = navigation.into_iter().filter_map(|(_, link)| link.route);
        let mut site = Self {
            layout,
            articles: pages.into_iter().map(|(path, page)| (path, page.editions)).collect(),
            files: plan.files.iter().map(|(path, entry)| ((*path).to_owned(), file(path, entry))).collect(),
            featured: featured.filter(|route| matches!(route, Route::Article(_))).collect(),
            database_links: promises,
        };
        for theme in own_themes {
            site.add(&theme.path, theme.style);
        }
        site.add(offline::MANIFEST, offline::manifest(&site.layout));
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

fn edition(
    config: &Config,
    language: Language,
    navigation: Vec<Link>,
    own_module: impl Fn(&str) -> Option<Arc<Article>>,
) -> Edition {
    let module = |name: &String| match name.as_str() {
        config::KEYS_MODULE => Some(Module::Keys),
        config::YOUR_GAMES_MODULE => Some(Module::YourGames),
        config::TOP_SCORES_MODULE => Some(Module::TopScores),
        name => own_module(name).map(Module::Own),
    };
    let (code, usual) = (&language.code, &config.languages[0]);
    Edition {
        title: config.title.get(code, usual).unwrap_or_else(|| "Brickfall".to_owned()),
        description: config.description.get(code, usual).unwrap_or_else(|| language.text.get("page.description")),
        navigation,
        left: config.left.iter().filter_map(module).collect(),
        right: config.right.iter().filter_map(module).collect(),
        language,
    }
}

fn file(path: &str, entry: &Entry) -> File {
    match &entry.content {
        Content::BuiltIn(text) => File::Memory(Asset::new(path, text.as_bytes())),
        Content::Disk(path) => File::Disk(path.clone()),
    }
}

fn check_fragments(promises: &[Promise], pages: &BTreeMap<String, Written>) -> Result<()> {
    let broken = promises.iter().filter_map(|Promise { place, route, fragment }| {
        let Route::Article(path) = route else { return None };
        let (id, ids) = (fragment.as_ref()?, &pages.get(path)?.ids);
        // Browsers take these two for the top of any page.
        if id.is_empty() || id == "top" || ids.contains(id) {
            return None;
        }
        let mut known: Vec<_> = ids.iter().map(String::as_str).collect();
        known.sort_unstable();
        Some(place.mistake(format!("broken link: /{path}/ has no heading #{id}{}", suggestion(id, known))))
    });
    let broken: Vec<_> = broken.collect();
    if broken.is_empty() { Ok(()) } else { Err(report(&broken)) }
}

/// One mistake a line, so that an author can mend them in one go.
fn report(mistakes: &[Mistake]) -> anyhow::Error {
    let mut lines: Vec<_> = mistakes.iter().take(MOST_MISTAKES_SHOWN).map(Mistake::to_string).collect();
    lines.extend((mistakes.len() > lines.len()).then(|| format!("and {} more", mistakes.len() - MOST_MISTAKES_SHOWN)));
    anyhow!(lines.join("\n"))
}
