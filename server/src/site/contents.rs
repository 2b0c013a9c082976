//! All that the author wrote, with its links checked, and how it looks in each language.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use brickfall_app::{
    model::route::Route,
    pages::{self, Article, Edition, Language, Module, Target},
};

use super::{
    articles::{self, Written},
    config::{self, Config, Item},
    folder::CONFIG,
    links::{Link, Links, Origin, Promise},
    markdown::{self, Context},
    news::News,
    plan::Plan,
    report::Report,
    words::Phrase,
};

pub struct Contents {
    /// In the order of the site's languages, like `articles`.
    pub editions: Vec<Edition>,
    /// Each language's pages, by their paths.
    pub articles: Vec<BTreeMap<String, Arc<Article>>>,
    /// The pages in the navigation.
    pub featured: Vec<Route>,
    pub database_links: Vec<Promise>,
    pub logo: Option<Target>,
    pub image: Option<Target>,
}

/// What is the same for all languages.
struct Parts<'a> {
    context: &'a Context<'a>,
    pages: BTreeMap<String, Written>,
    modules: BTreeMap<String, Written>,
    navigation: Vec<(&'a Item, Link)>,
}

impl Contents {
    /// `languages` are the site's, the default one first.
    pub fn render(plan: &Plan, config: &Config, languages: &[Language], report: &Report) -> Self {
        let links = Links::new(plan, config, report);
        let context = Context { config, plan, links: &links, report };
        let navigation = config.navigation.iter().filter_map(|item| {
            // A file may be named from the top of the folder too, and there may be a `pages/pages/`.
            let (origin, Phrase { text, place }) = (Origin { file: "pages/", page: None }, &item.link);
            let href = Some(text.trim_start_matches("pages/")).filter(|href| links.leads_somewhere(origin, href));
            Some((item, links.follow(origin, href.unwrap_or(text), place.clone())?))
        });
        let parts = Parts {
            context: &context,
            pages: articles::render(&plan.pages, languages, &context),
            modules: articles::render(&plan.modules, languages, &context),
            navigation: navigation.collect(),
        };
        let (editions, articles) =
            languages.iter().enumerate().map(|(index, language)| parts.edition(index, language)).unzip();
        let picture = |named: &Option<Phrase>| {
            let Phrase { text, place } = named.as_ref()?;
            report.ok(links.picture(Origin { file: CONFIG, page: None }, text.trim(), place))
        };
        let routes = parts.navigation.iter().filter_map(|(_, link)| link.route.clone());
        let no_ids = BTreeSet::new();
        Self {
            editions,
            articles,
            featured: routes.filter(|route| matches!(route, Route::Article(_))).collect(),
            database_links: links.finish(|path| parts.pages.get(path).map_or(&no_ids, |page| &page.ids)),
            logo: picture(&config.logo),
            image: picture(&config.image),
        }
    }
}

impl Parts<'_> {
    /// The site and its pages in `language`, which stands at `index` among its languages.
    fn edition(&self, index: usize, language: &Language) -> (Edition, BTreeMap<String, Arc<Article>>) {
        let Context { config, plan, report, .. } = *self.context;
        let (code, usual) = (&language.code, &config.languages[0]);
        let mut articles = self.pages.iter().map(|(path, page)| (path.clone(), page.editions[index].clone())).collect();
        let news = News::new(&plan.sections, &articles, language);
        news.add_to(&mut articles);

        let module = |name: &String| match (name.as_str(), self.modules.get(name)) {
            (config::KEYS_MODULE, _) => Some(Module::Keys),
            (config::YOUR_GAMES_MODULE, _) => Some(Module::YourGames),
            (config::TOP_SCORES_MODULE, _) => Some(Module::TopScores),
            (config::NEWS_MODULE, None) => Some(Module::Own(Arc::new(news.module()?))),
            (_, own) => {
                let mut article = own?.editions[index].clone();
                news.fill_in(&mut article);
                Some(Module::Own(Arc::new(article)))
            }
        };
        let link = |(item, link): &(&Item, Link)| {
            let page = if let Some(Route::Article(path)) = &link.route { articles.get(path) } else { None };
            let title = item.title.get(code, usual).or_else(|| Some(page?.title.clone()));
            let untitled = || item.link.place.mistake("this link needs a title: { title = \"Blog\", link = \"…\" }");
            Some(pages::Link { title: report.ok(title.ok_or_else(untitled))?, target: link.target.clone() })
        };
        let footer = config.footer.phrase(code, usual).map(|footer| markdown::render_phrase(footer, self.context));
        let edition = Edition {
            title: config.title.get(code, usual).unwrap_or_else(|| "Brickfall".to_owned()),
            description: config.description.get(code, usual).unwrap_or_else(|| language.text.get("page.description")),
            navigation: self.navigation.iter().filter_map(link).collect(),
            left: config.left.iter().filter_map(module).collect(),
            right: config.right.iter().filter_map(module).collect(),
            footer: footer.filter(|html| !html.is_empty()),
            feeds: news.feeds(),
            language: language.clone(),
        };
        (edition, articles.into_iter().map(|(path, article)| (path, Arc::new(article))).collect())
    }
}
