//! Puts a [`Site`] together from the files of its folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use brickfall_app::{
    model::env::Host,
    pages::{Layout, Status},
};
use url::Url;

use super::{
    config::{Config, Unchecked},
    contents::Contents,
    folder::{self, CONFIG, Content, Entry},
    format::Format,
    languages,
    map::{File, Site},
    mistake::Document,
    named_modes,
    names::{MANIFEST, digest},
    news, offline,
    plan::{Audience, Plan},
    policy, redirect,
    report::{Report, Severity},
    text::{self, Text},
    themes::{self, Theme},
    word_list,
    words::Known,
};
use crate::{
    assets::{self, Asset},
    clock::{self, Millis},
};

/// A server shows its error at the top of every page, so that has to be short.
const MOST_MISTAKES_IN_AN_ERROR: usize = 20;

/// Where a site comes from, and where it will be.
#[derive(Clone)]
pub struct Input {
    /// `None` is the built-in site.
    pub folder: Option<PathBuf>,
    pub base_url: Option<Url>,
    /// Whether drafts and future posts are shown.
    pub is_preview: bool,
}

impl Site {
    /// Reads a site folder, or the built-in one, as it is published now.
    pub fn load(folder: Option<&Path>, base_url: Option<&Url>) -> Result<Self> {
        Input { folder: folder.map(Path::to_owned), base_url: base_url.cloned(), is_preview: false }.load()
    }
}

impl Input {
    /// The site for a server. Its warnings go to the log.
    pub(super) fn load(&self) -> Result<Site> {
        let report = Report::default();
        let site = self.read(clock::now(), &report);
        let mut errors = Vec::new();
        for (severity, mistake) in report.finish() {
            match severity {
                Severity::Warning => tracing::warn!("{mistake}"),
                Severity::Error => errors.push(mistake.to_string()),
            }
        }
        if let Some(site) = site.filter(|_| errors.is_empty()) {
            return Ok(site);
        }
        let more = errors.split_off(errors.len().min(MOST_MISTAKES_IN_AN_ERROR)).len();
        errors.extend((more > 0).then(|| format!("and {more} more, which `brickfall check` lists")));
        bail!(errors.join("\n"))
    }

    /// As much of the site at `now` as can be read. It is fit to be published only if `report` gets no error.
    pub fn read(&self, now: Millis, report: &Report) -> Option<Site> {
        let site = self.read_at(now, report)?;
        // What would stop the site on the day of a future post is better heard now.
        if site.next_post.is_some() && !self.is_preview {
            let later = Report::default();
            self.read_at(Millis::MAX, &later);
            report.warn_of_errors_in(later);
        }
        Some(site)
    }

    fn read_at(&self, now: Millis, report: &Report) -> Option<Site> {
        let entries =
            report.ok(self.folder.as_ref().map_or_else(|| Ok(folder::built_in()), |at| folder::list(at, report)))?;
        let document = report.ok(entries.iter().find(|entry| entry.path == CONFIG)?.read());
        let document = document.unwrap_or_else(|| Document::new(CONFIG, ""));
        let unchecked = report.ok(Unchecked::parse(&document, report))?;
        let format = unchecked.format;
        let languages = languages::read(&entries, report);
        let codes: Vec<_> = languages.iter().map(|language| language.code.as_str()).collect();
        let own_themes = themes::read(&entries, report);
        let texts = text::read(&entries, &codes, format, report);
        let known = Known { languages: &codes, themes: &theme_names(&own_themes), modules: &module_names(&texts) };
        let config = unchecked.check(&known, report);
        languages::not_offered(&entries, &config.languages).for_each(|mistake| report.warn(mistake));

        let plan = Plan::new(&entries, texts, &codes, &config, Audience { now, is_author: self.is_preview }, report);
        let in_use = |code: &String| languages.iter().find(|language| language.code == *code);
        let with_modes = |language| named_modes::with_words(language, &config.named_modes, &config.languages[0]);
        let in_use: Vec<_> = config.languages.iter().filter_map(in_use).map(with_modes).collect();
        let contents = Contents::render(&plan, &config, &in_use, report);
        // A mistake in what is not published yet harms no reader.
        report.soften(|file| plan.unpublished.contains_key(&file.to_lowercase()));
        let word_list = word_list::read(&entries, report);
        // A folder of format 1 may keep anything under `names/`, and must still open.
        report.soften(|file| format == Format::First && file.split('/').next() == Some("names"));
        Some(Site { word_list, ..self.assemble(&plan, &config, contents, own_themes) })
    }

    fn assemble(&self, plan: &Plan, config: &Config, contents: Contents, themes: Vec<Theme>) -> Site {
        // The accent comes first, so that a theme can override it.
        let accent = config.accent.map(|accent| ("accent", accent.style()));
        let sheets = accent.into_iter().chain(themes.into_iter().map(|theme| ("theme", theme.style)));
        // One folder down, so that a theme's `url(../x.png)` is `static/x.png`.
        let sheets: Vec<_> =
            sheets.map(|(kind, style)| (format!("assets/{kind}-{}.css", digest(&style)), style)).collect();
        let layout = Layout {
            editions: contents.editions,
            modes: config.modes.clone(),
            is_live: config.is_live,
            lists_events: true,
            themes: config.themes.clone(),
            stylesheets: sheets.iter().map(|(path, _)| path.clone()).collect(),
            logo: contents.logo,
            image: contents.image,
            base_url: self.base_url.as_ref().map(|url| format!("{}/", url.as_str().trim_end_matches('/'))),
            assets: assets::FOLDER.to_owned(),
            inline: policy::inline(),
            revision: None,
            mistake: None,
        };
        let count = |status| plan.unpublished.values().filter(|own| **own == status).count();
        let mut site = Site {
            layout,
            articles: contents.articles,
            files: plan.files.iter().map(|(path, entry)| ((*path).to_owned(), file(path, entry))).collect(),
            featured: contents.featured,
            database_links: contents.database_links,
            drafts: count(Status::Draft),
            future_posts: count(Status::Scheduled),
            next_post: plan.next_post,
            format: config.format,
            word_list: Default::default(),
        };
        for (path, text) in sheets.into_iter().chain(feeds_and_redirects(&site, plan)) {
            site.add(&path, text);
        }
        site.add(MANIFEST, offline::manifest(&site.layout));
        site.set_host(Host::Server);
        site
    }
}

/// In every language, each with its path.
fn feeds_and_redirects(site: &Site, plan: &Plan) -> Vec<(String, String)> {
    let (mut files, base_url) = (Vec::new(), site.layout.base_url.as_deref());
    for (index, (edition, articles)) in site.layout.editions.iter().zip(&site.articles).enumerate() {
        let prefix = if index == 0 { String::new() } else { format!("{}/", edition.language.code) };
        for (alias, page) in &plan.aliases {
            let from = format!("{prefix}{alias}");
            files.push((from.clone(), redirect::page(&from, &format!("{prefix}{page}/"), &articles[page], base_url)));
        }
        let Some(root) = base_url else { continue };
        for section in plan.sections.iter().filter(|section| section.needs_feed) {
            let feed = news::feed(section, articles, edition, root, &format!("{root}{prefix}"));
            files.push((format!("{prefix}{}", section.feed()), feed));
        }
    }
    files
}

fn theme_names(own: &[Theme]) -> Vec<String> {
    let own = own.iter().map(|theme| theme.name.as_str()).filter(|name| !assets::THEMES.contains(name));
    assets::THEMES.iter().copied().chain(own).map(String::from).collect()
}

fn module_names(texts: &[Text]) -> Vec<String> {
    let mut names: Vec<_> = texts.iter().filter(|text| !text.is_page()).map(|text| text.name.path.clone()).collect();
    names.sort();
    names.dedup();
    names
}

fn file(path: &str, entry: &Entry) -> File {
    match &entry.content {
        Content::BuiltIn(text) => File::Memory(Asset::new(path, text.as_bytes())),
        Content::Disk(path) => File::Disk(path.clone()),
    }
}
