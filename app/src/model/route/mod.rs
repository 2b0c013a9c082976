//! Every URL of a site: how it is read, written and linked to.
//!
//! Paths here are relative to the site's root and not percent-encoded. A page's path is empty or
//! ends in a slash, so a static host finds its `index.html` and relative links mean the same there.

mod screen;

use brickfall_engine::{Date, Mode};

pub use self::screen::{Screen, paths_for_hosts};
use super::variant::Variant;

/// First segments that belong to Brickfall. Later routes go under them.
pub const RESERVED: [&str; 8] = ["play", "scores", "player", "replay", "embed", "api", "assets", "healthz"];

/// Stands for the visitor's own id in a [`Route::Player`]. No real id is so short.
pub const ME: &str = "me";

/// A page, in any language.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The site's first mode.
    Home,
    /// A card for each mode, and for each way to learn.
    Cards,
    Play(Variant),
    /// A match against bots.
    Versus,
    Lessons,
    Puzzles,
    /// Makes a board with a goal, and solves it.
    Editor,
    /// Where live play begins: a new room, a code, and the public rooms.
    Rooms,
    /// A room, by its code as it was typed.
    Room(String),
    /// The queue for a quick match.
    Quick,
    /// The public events, and a field for a code.
    Events,
    /// Where an event is entered and played, by its id.
    Event(String),
    /// An event's standings.
    Standings(String),
    /// The same for a room's big screen.
    Projector(String),
    Scores(Variant, Period),
    DailyScores(Date),
    /// The ratings of quick matches.
    Ladder,
    Player(String),
    /// A stored replay.
    Replay(String),
    /// Opens a replay from a file or from the link's fragment.
    Viewer,
    /// The path of a [`Screen`] of the host's console.
    Console(String),
    /// Where a link from `brickfall admin host-link` leads, by its secret.
    HostLink(String),
    Embed,
    /// A page of the site folder, such as `news/first-cup`.
    Article(String),
}

/// The stretch of time, in UTC, that a leaderboard covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    All,
    Month,
    Week,
    Day,
}

impl Period {
    pub const ALL: [Self; 4] = [Self::All, Self::Month, Self::Week, Self::Day];

    pub fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Month => "month",
            Self::Week => "week",
            Self::Day => "day",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|period| period.name() == name)
    }
}

impl Route {
    /// The inverse of [`Self::path`]. A named mode has routes only if it is among the site's `modes`.
    pub fn parse(path: &str, modes: &[Variant]) -> Option<Self> {
        if path.is_empty() {
            return Some(Self::Home);
        }
        let inner = path.strip_suffix('/')?;
        let ranked = |name| Mode::named(name).filter(|mode| mode.ranking().is_some()).map(Variant::from);
        let named = |name: &str| modes.iter().copied().find(|mode| mode.is_named() && mode.name() == name);
        let id = |id: &str| id.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b)).then(|| id.to_owned());
        let segments: Vec<_> = inner.split('/').collect();
        let route = match segments[..] {
            _ if segments.contains(&"") => return None,
            ["play", "host", "link", secret] => Self::HostLink(id(secret)?),
            ["play", "host", ..] => Screen::parse(&path["play/host/".len()..]).map(|(screen, id)| screen.route(id))?,
            ["play"] => Self::Cards,
            ["play", "versus"] => Self::Versus,
            ["play", "learn"] => Self::Lessons,
            ["play", "puzzle"] => Self::Puzzles,
            ["play", "editor"] => Self::Editor,
            ["play", "room"] => Self::Rooms,
            ["play", "room", "quick"] => Self::Quick,
            ["play", "room", code] => Self::Room(code.to_owned()),
            ["play", "event"] => Self::Events,
            ["play", "event", event] => Self::Event(id(event)?),
            ["scores", "event", event] => Self::Standings(id(event)?),
            ["scores", "event", event, "projector"] => Self::Projector(id(event)?),
            ["play", mode] => Self::Play(Mode::named(mode)?.into()),
            ["play", "custom", name] => Self::Play(named(name)?),
            ["scores", "versus"] => Self::Ladder,
            ["scores", "custom", name] => Self::Scores(named(name)?, Period::All),
            ["scores", "custom", name, period] => Self::Scores(named(name)?, Period::named(period)?),
            ["scores", mode] => Self::Scores(ranked(mode)?, Period::All),
            ["scores", mode, date] if ranked(mode)?.is_daily() => Self::DailyScores(date.parse().ok()?),
            ["scores", mode, period] => Self::Scores(ranked(mode)?, Period::named(period)?),
            ["player", player] => Self::Player(id(player)?),
            ["replay", replay] => Self::Replay(id(replay)?),
            ["replay"] => Self::Viewer,
            ["embed"] => Self::Embed,
            [first, ..] if !RESERVED.contains(&first) => Self::Article(inner.to_owned()),
            _ => return None,
        };
        // A page has one spelling: `scores/classic/all/` is not a second `scores/classic/`.
        (route.path() == path).then_some(route)
    }

    /// The path below a language's front page. `Env::home` followed by this is a link.
    pub fn path(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Cards => "play/".to_owned(),
            Self::Play(mode) => format!("play/{}/", mode.path()),
            Self::Versus => "play/versus/".to_owned(),
            Self::Lessons => "play/learn/".to_owned(),
            Self::Puzzles => "play/puzzle/".to_owned(),
            Self::Editor => "play/editor/".to_owned(),
            Self::Rooms => "play/room/".to_owned(),
            Self::Room(code) => format!("play/room/{code}/"),
            Self::Quick => "play/room/quick/".to_owned(),
            Self::Events => "play/event/".to_owned(),
            Self::Event(id) => format!("play/event/{id}/"),
            Self::Standings(id) => format!("scores/event/{id}/"),
            Self::Projector(id) => format!("scores/event/{id}/projector/"),
            Self::Scores(mode, Period::All) => format!("scores/{}/", mode.path()),
            Self::Scores(mode, period) => format!("scores/{}/{}/", mode.path(), period.name()),
            Self::DailyScores(date) => format!("scores/daily/{date}/"),
            Self::Ladder => "scores/versus/".to_owned(),
            Self::Player(id) => format!("player/{id}/"),
            Self::Replay(id) => format!("replay/{id}/"),
            Self::Viewer => "replay/".to_owned(),
            Self::Console(screen) => format!("play/host/{screen}"),
            Self::HostLink(secret) => format!("play/host/link/{secret}/"),
            Self::Embed => "embed/".to_owned(),
            Self::Article(path) => format!("{path}/"),
        }
    }

    /// Whether only a server with live play has it.
    pub fn is_live(&self) -> bool {
        matches!(self, Self::Rooms | Self::Room(_) | Self::Quick)
    }

    /// Whether the server refuses it to all but hosts.
    pub fn is_for_hosts(&self) -> bool {
        screen::is_for_hosts(self)
    }

    /// Whether it is one of the pages of events, which have a wasm entry and a style sheet of their own.
    pub fn is_of_events(&self) -> bool {
        matches!(self, Self::Events | Self::Event(_) | Self::Standings(_) | Self::Projector(_))
    }

    /// Whether its page is made by the `learn` entry.
    pub fn is_learning(&self) -> bool {
        matches!(self, Self::Lessons | Self::Puzzles | Self::Editor)
    }

    /// The visitor's own profile, for a link on a page that is the same for everyone. Only a server has it.
    pub fn own_profile() -> Self {
        Self::Player(ME.to_owned())
    }

    /// The routes that a site with these modes has without a database or pages of its own.
    pub fn fixed(modes: &[Variant]) -> Vec<Self> {
        let mut routes = vec![Self::Home, Self::Cards, Self::Versus, Self::Viewer, Self::Embed];
        routes.extend([Self::Lessons, Self::Puzzles, Self::Editor]);
        for &mode in modes {
            routes.push(Self::Play(mode));
            routes.extend(mode.ranking().map(|_| Self::Scores(mode, Period::All)));
        }
        routes
    }
}

/// A route in one language.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    /// The language's code; none for the site's default language, which has no prefix.
    pub language: Option<String>,
    pub route: Route,
}

impl Address {
    /// The inverse of [`Self::path`]. `is_prefix` knows the site's further languages.
    pub fn parse(path: &str, modes: &[Variant], is_prefix: impl Fn(&str) -> bool) -> Option<Self> {
        let (language, rest) = match path.split_once('/') {
            Some((code, rest)) if is_prefix(code) => (Some(code.to_owned()), rest),
            _ => (None, path),
        };
        Some(Self { language, route: Route::parse(rest, modes)? })
    }

    /// The path of this language's front page.
    pub fn prefix(&self) -> String {
        self.language.as_ref().map(|code| format!("{code}/")).unwrap_or_default()
    }

    pub fn path(&self) -> String {
        self.prefix() + &self.route.path()
    }
}

/// The relative link from `path` to the site's root.
pub fn root_from(path: &str) -> String {
    match path.matches('/').count() {
        0 => "./".to_owned(),
        depth => "../".repeat(depth),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::variant;

    fn modes() -> Vec<Variant> {
        [Variant::built_in(), vec![variant::sample()]].concat()
    }

    fn parse(path: &str) -> Option<Address> {
        Address::parse(path, &modes(), |code| code == "zh")
    }

    #[test]
    fn every_kind_of_path_reads_back_in_both_languages() {
        let others = ["scores/sprint/week/", "scores/daily/2026-02-28/", "player/a-B_1/", "replay/x9/", "news/杯/"];
        let others =
            others.into_iter().chain(["play/custom/sprint-20/", "scores/custom/sprint-20/day/", "scores/versus/"]);
        let others = others.chain(["play/room/", "play/room/quick/", "play/room/K7M2QX/"]);
        let others = others.chain(["play/event/", "play/event/x9/", "scores/event/x9/", "scores/event/x9/projector/"]);
        for path in Route::fixed(&modes()).iter().map(Route::path).chain(others.map(String::from)) {
            for path in [format!("zh/{path}"), path] {
                assert_eq!(parse(&path).map(|address| address.path()), Some(path));
            }
        }
        assert_eq!(parse("zh/"), Some(Address { language: Some("zh".to_owned()), route: Route::Home }));
    }

    #[test]
    fn what_is_not_a_page_has_no_route() {
        let paths = "play play/classic play/chess/ scores/zen/ scores/classic/all/ scores/daily/week/ \
                     scores/daily/2026-02-30/ player/<b>/ api/v1/ assets/x/ news//cup/ / \
                     play/sprint-20/ play/custom/sprint/ play/custom/chess/ scores/custom/ scores/custom/sprint-20/all/";
        for path in paths.split(' ') {
            assert_eq!(parse(path), None, "{path}");
        }
    }

    #[test]
    fn the_root_is_as_far_up_as_the_path_is_deep() {
        assert_eq!(["", "missing", "zh/", "zh/play/zen/"].map(root_from), ["./", "./", "../", "../../../"]);
    }
}
