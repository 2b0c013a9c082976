//! The sections in one language.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use brickfall_app::pages::{Article, Block, Byline, Language, Latest, Link, Neighbours, Posts, Tag, Target, Teaser};

use crate::site::{
    date,
    names::{encode, readable, tag_slug},
    plan::{List, Section},
};

const POSTS_IN_THE_MODULE: usize = 3;

/// Pages by their URL paths.
type Articles = BTreeMap<String, Article>;

pub struct News<'a> {
    language: &'a Language,
    sections: Vec<Listed<'a>>,
    /// The posts of all sections, newest first.
    all: Vec<Arc<Teaser>>,
}

struct Listed<'a> {
    section: &'a Section,
    title: String,
    /// One for each of the section's posts.
    teasers: Vec<Arc<Teaser>>,
}

impl<'a> News<'a> {
    pub fn new(sections: &'a [Section], articles: &Articles, language: &'a Language) -> Self {
        let sections: Vec<_> = sections.iter().map(|section| Listed::new(section, articles, language)).collect();
        let mut all: Vec<_> = sections.iter().flat_map(|each| each.section.posts.iter().zip(&each.teasers)).collect();
        all.sort_by_key(|(post, _)| Reverse(post.date));
        let all = all.into_iter().map(|(_, teaser)| teaser.clone()).collect();
        Self { language, sections, all }
    }

    /// Adds the lists to `articles`, and links each post to its section, its tags and its neighbours.
    pub fn add_to(&self, articles: &mut Articles) {
        for listed in &self.sections {
            listed.link_posts(articles);
            listed.section.lists().for_each(|list| listed.add_list(list, articles, self.language));
        }
        articles.values_mut().for_each(|article| self.fill_in(article));
    }

    /// Puts the posts into an article's `news` shortcodes.
    pub fn fill_in(&self, article: &mut Article) {
        for block in &mut article.blocks {
            let Block::Latest(latest) = block else { continue };
            let listed = match &latest.section {
                Some(path) => self.sections.iter().find(|listed| listed.section.path == *path),
                None => self.sections.first().filter(|_| self.sections.len() == 1),
            };
            let teasers = listed.map(|listed| &listed.teasers).or(latest.section.is_none().then_some(&self.all));
            latest.posts = teasers.into_iter().flatten().take(latest.count).cloned().collect();
            latest.more = listed.map(|listed| href(&listed.section.path));
        }
    }

    /// The built-in `news` module. A site without posts has none.
    pub fn module(&self) -> Option<Article> {
        let mut module = Article {
            title: self.language.text.get("news.latest"),
            language: self.language.tag(),
            blocks: vec![Block::Latest(Latest { count: POSTS_IN_THE_MODULE, ..Latest::default() })],
            ..Article::default()
        };
        self.fill_in(&mut module);
        (!self.all.is_empty()).then_some(module)
    }

    pub fn feeds(&self) -> Vec<Link> {
        self.sections.iter().map(Listed::feed).collect()
    }
}

impl<'a> Listed<'a> {
    fn new(section: &'a Section, articles: &Articles, language: &Language) -> Self {
        let title = match articles.get(&section.path) {
            Some(index) => index.title.clone(),
            None if section.name.eq_ignore_ascii_case("news") => language.text.get("news.title"),
            None => readable(&section.name),
        };
        let teasers = section.posts.iter().map(|post| {
            let article = &articles[&post.path];
            Arc::new(Teaser {
                path: href(&post.path),
                title: article.title.clone(),
                language: article.language.clone(),
                date: date::day(post.date),
                summary: article.summary.clone(),
                status: article.byline.status,
            })
        });
        Self { section, title, teasers: teasers.collect() }
    }

    fn link(&self) -> Link {
        Link { title: self.title.clone(), target: Target::Page(href(&self.section.path)) }
    }

    fn feed(&self) -> Link {
        // A feed of the site's own is one file for all languages.
        let target = if self.section.needs_feed { Target::Page } else { Target::File };
        Link { title: self.title.clone(), target: target(encode(&self.section.feed())) }
    }

    fn link_posts(&self, articles: &mut Articles) {
        for (index, post) in self.section.posts.iter().enumerate() {
            let Some(article) = articles.get_mut(&post.path) else { continue };
            let teaser = |index: Option<usize>| self.teasers.get(index?).cloned();
            article.neighbours = Neighbours { newer: teaser(index.checked_sub(1)), older: teaser(Some(index + 1)) };
            article.section = Some(self.link());
            article.feed = Some(self.feed());
            for tag in &mut article.byline.tags {
                tag.path = tag_slug(&tag.name).and_then(|slug| page_href(self.section.tags.get(&slug)?, 0));
            }
        }
    }

    fn add_list(&self, list: &List, articles: &mut Articles, language: &Language) {
        let text = &language.text;
        let title =
            list.tag.as_ref().map_or_else(|| self.title.clone(), |tag| text.fill("news.tagged", &[("tag", tag)]));
        for (index, (path, posts)) in list.pages.iter().zip(list.posts.chunks(list.per_page)).enumerate() {
            let Some(path) = path else { continue };
            let article = articles.entry(path.clone()).or_insert_with(|| Article {
                title: match index {
                    0 => title.clone(),
                    _ => text.fill("news.paged", &[("title", &title), ("number", &(index + 1).to_string())]),
                },
                language: language.tag(),
                ..Article::default()
            });
            let is_front = *path == self.section.path;
            // An index page's date and author say nothing about the list below it.
            article.byline = Byline { status: article.byline.status, ..Byline::default() };
            article.section = article.section.take().or_else(|| (!is_front).then(|| self.link()));
            article.feed = Some(self.feed());
            article.blocks.push(Block::Posts(Posts {
                posts: posts.iter().map(|&post| self.teasers[post].clone()).collect(),
                page: index + 1,
                pages: list.pages.len(),
                newer: index.checked_sub(1).and_then(|index| page_href(list, index)),
                older: page_href(list, index + 1),
                tags: if is_front { self.tags() } else { Vec::new() },
            }));
        }
    }

    fn tags(&self) -> Vec<Tag> {
        self.section
            .tags
            .values()
            .filter_map(|list| Some(Tag { name: list.tag.clone()?, path: page_href(list, 0) }))
            .collect()
    }
}

fn href(path: &str) -> String {
    encode(path) + "/"
}

fn page_href(list: &List, index: usize) -> Option<String> {
    list.pages.get(index)?.as_deref().map(href)
}
