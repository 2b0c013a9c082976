//! All that the author wrote, with its links checked, and how it looks in each language.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use brickfall_app::{
    model::route::Route,
    pages::{self, Edition, Language, Module},
};

use super::{
    articles::{self, Written},
    config::{self, Config, Item},
    links::{Link, Links, Origin, Promise},
    mistake::{Mistake, suggestion},
    plan::Plan,
};

const MOST_MISTAKES_SHOWN: usize = 20;

pub struct Contents<'a> {
    config: &'a Config,
    pub pages: BTreeMap<String, Written>,
    modules: BTreeMap<String, Written>,
    navigation: Vec<(&'a Item, Link)>,
}

impl<'a> Contents<'a> {
    /// `languages` are the site's, the default one first.
    pub fn render(plan: &Plan, config: &'a Config, languages: &[Language]) -> Result<Self> {
        let links = Links::new(plan, config);
        let render = |texts| articles::render(texts, languages, &links, config).map_err(|all| report(&all));
        let resolve = |item: &'a Item| {
            let link = links.resolve(Origin { file: "pages/", page: None }, item.link.trim_start_matches("pages/"));
            link.map(|link| (item, link)).map_err(|reason| item.place.mistake(reason))
        };
        let (pages, modules) = (render(&plan.pages)?, render(&plan.modules)?);
        let navigation = config.navigation.iter().map(resolve).collect::<Result<_, _>>()?;
        let contents = Self { config, pages, modules, navigation };
        let broken = contents.promises().filter_map(|promise| contents.missing_heading(&promise));
        // Each suggestion compares all of a page's ids, so only the mistakes that are shown get one.
        let broken: Vec<_> = broken.take(MOST_MISTAKES_SHOWN).collect();
        if broken.is_empty() { Ok(contents) } else { Err(report(&broken)) }
    }

    pub fn promises(&self) -> impl Iterator<Item = Promise> {
        let in_navigation = self.navigation.iter().filter_map(|(item, link)| {
            Some(Promise { place: item.place.clone(), route: link.route.clone()?, fragment: link.fragment.clone() })
        });
        self.written().flat_map(|one| &one.promises).cloned().chain(in_navigation)
    }

    pub fn warnings(&self) -> impl Iterator<Item = Mistake> {
        self.written().flat_map(|one| &one.warnings).cloned()
    }

    fn written(&self) -> impl Iterator<Item = &Written> {
        self.pages.values().chain(self.modules.values())
    }

    fn missing_heading(&self, Promise { place, route, fragment }: &Promise) -> Option<Mistake> {
        let (id, ids) = (fragment.as_ref()?, &self.page_at(route)?.ids);
        // Browsers take these two for the top of any page.
        let is_there = id.is_empty() || id == "top" || ids.contains(id);
        (!is_there).then(|| {
            let near = suggestion(id, ids.iter().map(String::as_str));
            place.mistake(format!("broken link: /{} has no heading #{id}{near}", route.path()))
        })
    }

    fn page_at(&self, route: &Route) -> Option<&Written> {
        if let Route::Article(path) = route { self.pages.get(path) } else { None }
    }

    /// The pages in the navigation.
    pub fn featured(&self) -> Vec<Route> {
        let routes = self.navigation.iter().filter_map(|(_, link)| link.route.clone());
        routes.filter(|route| self.page_at(route).is_some()).collect()
    }

    /// The site in `language`, which stands at `index` among its languages.
    pub fn edition(&self, index: usize, language: Language) -> Result<Edition, Mistake> {
        let (config, code, usual) = (self.config, &language.code, &self.config.languages[0]);
        let module = |name: &String| match name.as_str() {
            config::KEYS_MODULE => Some(Module::Keys),
            config::YOUR_GAMES_MODULE => Some(Module::YourGames),
            config::TOP_SCORES_MODULE => Some(Module::TopScores),
            name => Some(Module::Own(self.modules.get(name)?.editions[index].clone())),
        };
        let link = |(item, link): &(&Item, Link)| {
            let page_title = || Some(self.page_at(link.route.as_ref()?)?.editions[index].title.clone());
            let untitled = || item.place.mistake("this link needs a title: { title = \"Blog\", link = \"…\" }");
            let title = item.title.get(code, usual).or_else(page_title).ok_or_else(untitled)?;
            Ok(pages::Link { title, target: link.target.clone() })
        };
        Ok(Edition {
            title: config.title.get(code, usual).unwrap_or_else(|| "Brickfall".to_owned()),
            description: config.description.get(code, usual).unwrap_or_else(|| language.text.get("page.description")),
            navigation: self.navigation.iter().map(link).collect::<Result<_, _>>()?,
            left: config.left.iter().filter_map(module).collect(),
            right: config.right.iter().filter_map(module).collect(),
            language,
        })
    }
}

/// One mistake a line, so that an author can mend them in one go.
fn report(mistakes: &[Mistake]) -> anyhow::Error {
    let mut lines: Vec<_> = mistakes.iter().take(MOST_MISTAKES_SHOWN).map(Mistake::to_string).collect();
    lines.extend((mistakes.len() > lines.len()).then(|| format!("and {} more", mistakes.len() - MOST_MISTAKES_SHOWN)));
    anyhow!(lines.join("\n"))
}
