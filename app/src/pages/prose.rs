//! What a site's author wrote, and the lists that are made from it, as plain data.

use crate::model::{puzzle_link::Posed, variant::Variant};
use std::sync::Arc;

/// Stands in [`Block::Html`] for the link to the site's root, which differs from page to page.
pub const ROOT_MARK: &str = "\0/";
/// Stands in [`Block::Html`] for the link to the front page in the reader's language.
pub const HOME_MARK: &str = "\0~";

/// An author's HTML with these links in place of its marks.
pub fn with_links(html: &str, root: &str, home: &str) -> String {
    html.replace(ROOT_MARK, root).replace(HOME_MARK, home)
}

#[derive(Clone, Debug)]
pub struct Link {
    pub title: String,
    pub target: Target,
}

/// Where a link leads. Paths are percent-encoded, and may end in a query or a fragment.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A path below the front page of the reader's language.
    Page(String),
    /// A path below the site's root.
    File(String),
    /// Another site, or a place on the same page.
    Verbatim(String),
}

impl Target {
    /// The link, given those to the site's root and to the front page.
    pub fn href(&self, root: &str, home: &str) -> String {
        match self {
            Self::Page(path) => format!("{home}{path}"),
            Self::File(path) => format!("{root}{path}"),
            Self::Verbatim(url) => url.clone(),
        }
    }
}

/// A page or a module. The paths in its parts are percent-encoded, and start at the front page.
#[derive(Clone, Debug, Default)]
pub struct Article {
    pub title: String,
    /// The ids of the title, for links to it.
    pub ids: Vec<String>,
    pub description: Option<String>,
    /// What a list says of a dated page.
    pub summary: Option<String>,
    /// The picture for link previews.
    pub image: Option<Target>,
    /// The tag of the language that it is written in, which may not be the reader's.
    pub language: String,
    pub byline: Byline,
    /// The table of contents.
    pub outline: Vec<OutlineEntry>,
    pub blocks: Vec<Block>,
    /// The way back to the list of the section that it is in.
    pub section: Option<Link>,
    pub feed: Option<Link>,
    pub neighbours: Neighbours,
}

impl Article {
    pub(super) fn has_puzzle(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block, Block::Puzzle(_)))
    }

    /// The modes whose top scores it shows, each once.
    pub(super) fn leaders(&self) -> impl Iterator<Item = Variant> {
        let mut modes = Vec::new();
        for block in &self.blocks {
            if let Block::Scores(mode) = block
                && !modes.contains(mode)
            {
                modes.push(*mode);
            }
        }
        modes.into_iter()
    }
}

#[derive(Clone, Debug)]
pub enum Block {
    Html(Arc<str>),
    /// A game, with the further attributes of its `<brick-fall>`.
    Game(Variant, Vec<(&'static str, String)>),
    Scores(Variant),
    Puzzle(Posed),
    Latest(Latest),
    Posts(Posts),
}

#[derive(Clone, Debug, Default)]
pub struct Byline {
    pub date: Option<Day>,
    pub authors: Vec<String>,
    pub tags: Vec<Tag>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub year: i32,
    /// From 1.
    pub month: u8,
    pub day: u8,
}

#[derive(Clone, Debug)]
pub struct Tag {
    pub name: String,
    /// Its list. A page outside any section has none.
    pub path: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Published,
    /// Its date is in the future.
    Scheduled,
    Draft,
}

#[derive(Clone, Debug)]
pub struct OutlineEntry {
    pub title: String,
    /// Percent-encoded.
    pub id: String,
    pub below: Vec<OutlineEntry>,
}

/// A post as a list shows it.
#[derive(Debug)]
pub struct Teaser {
    pub path: String,
    pub title: String,
    pub language: String,
    pub date: Day,
    pub summary: Option<String>,
    pub status: Status,
}

#[derive(Clone, Debug, Default)]
pub struct Neighbours {
    pub newer: Option<Arc<Teaser>>,
    pub older: Option<Arc<Teaser>>,
}

/// The `news` shortcode or module: what it asks for, and what it shows.
#[derive(Clone, Debug, Default)]
pub struct Latest {
    /// `None` asks for the posts of all sections.
    pub section: Option<String>,
    pub count: usize,
    pub posts: Vec<Arc<Teaser>>,
    /// The list that has the rest.
    pub more: Option<String>,
}

/// One page of a list of posts.
#[derive(Clone, Debug)]
pub struct Posts {
    pub posts: Vec<Arc<Teaser>>,
    /// From 1.
    pub page: usize,
    pub pages: usize,
    /// The pages before and after it.
    pub newer: Option<String>,
    pub older: Option<String>,
    /// The section's tags, on its first page.
    pub tags: Vec<Tag>,
}
