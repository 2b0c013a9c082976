//! What a site's author wrote, as data.

use brickfall_engine::Mode;

/// Stands in [`Block::Html`] for the link to the site's root, which differs from page to page.
pub const ROOT_MARK: &str = "\0/";
/// Stands in [`Block::Html`] for the link to the front page in the reader's language.
pub const HOME_MARK: &str = "\0~";

#[derive(Debug)]
pub struct Article {
    pub title: String,
    /// The id of the title, for links to it.
    pub id: String,
    pub description: Option<String>,
    /// The tag of the language that it is written in, which may not be the reader's.
    pub language: String,
    pub blocks: Vec<Block>,
}

#[derive(Debug)]
pub enum Block {
    Html(String),
    /// A game, with the further attributes of its `<brick-fall>`.
    Game(Mode, Vec<(&'static str, String)>),
    Scores(Mode),
}

impl Article {
    /// The modes whose top scores it shows, each once.
    pub(super) fn leaders(&self) -> impl Iterator<Item = Mode> {
        let is_shown = |mode: &Mode| self.blocks.iter().any(|block| matches!(block, Block::Scores(own) if own == mode));
        Mode::ALL.iter().copied().filter(is_shown)
    }
}
