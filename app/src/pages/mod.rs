//! The pages, rendered on the server only. `serve` and `export` both fill in a plain [`Page`] and
//! hand it to [`render`], which awaits nothing.

mod article;
mod chart;
mod document;
mod embed;
mod header;
mod language;
mod layout;
mod not_found;
mod play;
pub mod player;
mod practice;
pub mod replay;
mod results;
pub mod scores;
mod settings;
mod unavailable;

use std::sync::Arc;

use brickfall_engine::{Date, Mode};
use hydration_context::SsrSharedContext;
use leptos::prelude::*;

pub use self::{
    article::{Article, Block, HOME_MARK, ROOT_MARK},
    document::document,
    language::Language,
    layout::{Edition, Inline, Layout, Link, Module, REVISION_PATH, Target},
    not_found::render_not_found,
};
use crate::model::{
    api::ScoreRow,
    env::Host,
    route::{Address, Route},
    settings::Settings,
};

/// The rows of a leaderboard that stands beside a game or in a page.
pub const TOP_ROWS: u32 = 10;

/// All that one page shows, loaded beforehand.
pub struct Page {
    pub address: Address,
    pub body: Body,
    pub host: Host,
    /// The id of the visitor's player, if they have one and the server could be asked.
    pub player: Option<String>,
    /// That player's settings.
    pub settings: Option<Settings>,
    /// The visitor's name on the leaderboards.
    pub name: Option<String>,
    /// The best games of each mode whose top scores the page shows. The loader fills in the rows.
    pub leaders: Vec<(Mode, Vec<ScoreRow>)>,
    /// The day on which an export took its leaderboards from a database.
    pub snapshot: Option<Date>,
}

/// What stands below the header.
pub enum Body {
    Play(Mode),
    Scores(scores::Scores),
    Player(player::Player),
    Replay(replay::Replay),
    Embed,
    Article(Arc<Article>),
    /// The page needs the database, which is away.
    Unavailable,
}

impl Page {
    /// A page for a visitor of whom nothing is known, with empty leaderboards.
    pub fn new(layout: &Layout, address: Address, body: Body, host: Host) -> Self {
        let modes = match &body {
            Body::Play(mode) => play::leaders(layout.edition(&address), *mode),
            Body::Article(article) => article.leaders().collect(),
            _ => Vec::new(),
        };
        let host = if matches!(body, Body::Embed) { Host::Embed } else { host };
        let leaders = modes.into_iter().map(|mode| (mode, Vec::new())).collect();
        Self { address, body, host, player: None, settings: None, name: None, leaders, snapshot: None }
    }

    /// The settings dialog would be ten times the size of most articles, so those link to the game's.
    fn has_dialog(&self) -> bool {
        !matches!(self.body, Body::Article(_) | Body::Embed)
    }

    fn has_islands(&self) -> bool {
        !matches!(self.body, Body::Article(_)) || !self.leaders.is_empty()
    }

    fn leaders_of(&self, mode: Mode) -> Vec<ScoreRow> {
        self.leaders.iter().find(|(known, _)| *known == mode).map(|(_, rows)| rows.clone()).unwrap_or_default()
    }
}

/// The relative link from the page being rendered to `route`, in the same language.
fn link(route: &Route) -> String {
    crate::env::env().home.clone() + &route.path()
}

/// The whole HTML document. The same page always gives the same bytes.
pub fn render(layout: &Layout, page: &Page) -> String {
    to_html(|| document(layout, page))
}

fn to_html(view: impl FnOnce() -> AnyView) -> String {
    let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
    let html = owner.with(|| view().to_html());
    owner.unset_with_forced_cleanup();
    html
}
