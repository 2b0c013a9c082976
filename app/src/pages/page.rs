//! All that one page shows, as plain data.

use std::sync::Arc;

use brickfall_engine::Date;
use brickfall_live::protocol::Code;

use super::{ladder, layout::Layout, player, prose::Article, replay, scores, standings};
use crate::model::{
    api::ScoreRow,
    env::Host,
    event::{EventList, EventView},
    route::Address,
    settings::Settings,
    variant::Variant,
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
    /// Whether the visitor may use the console.
    pub is_host: bool,
    /// The best games of each mode whose top scores the page shows. The loader fills in the rows.
    pub leaders: Vec<(Variant, Vec<ScoreRow>)>,
    /// The day on which an export took its leaderboards from a database.
    pub snapshot: Option<Date>,
}

/// What stands below the header.
pub enum Body {
    Play(Variant),
    Versus,
    Lessons,
    Puzzles,
    Editor,
    Rooms,
    Room(Code),
    Quick,
    Cards,
    Events(EventList),
    Event(Box<EventView>),
    Scores(scores::Scores),
    Ladder(ladder::Ladder),
    Standings(Box<standings::Standings>),
    Projector(Box<standings::Projector>),
    Player(player::Player),
    /// In place of the profile of a visitor who has no player yet.
    Newcomer,
    /// In place of a page that is for hosts, which the visitor is not.
    HostsOnly,
    Console(Box<super::console::Console>),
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
            Body::Play(mode) => layout.edition(&address).leaders(*mode),
            Body::Article(article) => article.leaders().collect(),
            _ => Vec::new(),
        };
        let host = if matches!(body, Body::Embed) { Host::Embed } else { host };
        let leaders = modes.into_iter().map(|mode| (mode, Vec::new())).collect();
        Self { address, body, host, player: None, settings: None, name: None, is_host: false, leaders, snapshot: None }
    }

    /// The settings dialog's text would outweigh most articles, so those link to the game's.
    pub(super) fn has_dialog(&self) -> bool {
        !matches!(self.body, Body::Article(_) | Body::Embed | Body::Projector(_))
    }

    pub(super) fn is_of_private_event(&self) -> bool {
        match &self.body {
            Body::Event(shown) => !shown.event.is_public,
            Body::Standings(shown) => !shown.view.event.is_public,
            _ => false,
        }
    }

    pub(super) fn has_islands(&self) -> bool {
        !matches!(self.body, Body::Article(_))
            || !self.leaders.is_empty()
            || self.has_puzzle()
            || self.host == Host::Server
    }

    pub(super) fn has_puzzle(&self) -> bool {
        matches!(&self.body, Body::Article(article) if article.has_puzzle())
    }

    pub(super) fn leaders_of(&self, mode: Variant) -> Vec<ScoreRow> {
        self.leaders.iter().find(|(known, _)| *known == mode).map(|(_, rows)| rows.clone()).unwrap_or_default()
    }
}
