//! A room as everyone in it sees it.

use brickfall_engine::{Mode, bot::Level, versus::Target};
use serde::{Deserialize, Serialize};

use super::{Code, Time};

/// Someone's number in one room. It stays theirs when they come back.
pub type MemberId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    pub setup: Setup,
    pub phase: Phase,
    /// Nobody owns the room of a quick match or of a bout.
    pub owner: Option<MemberId>,
    /// Two players were paired here, and only they play.
    pub is_quick: bool,
    /// The match under way, or else the next one, moves their ratings.
    pub is_rated: bool,
    /// The id of the event in whose knock-out the two meet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The server is shutting down, and starts no new round.
    pub is_stopping: bool,
    /// The rounds that have begun in the match under way, or in the last one.
    pub rounds: u32,
    /// In the order in which they first came.
    pub members: Vec<Member>,
    /// How the last match ended, until the next begins.
    pub outcome: Option<Outcome>,
}

impl RoomView {
    /// Whether it is a bout that has been played, and so has no rematch.
    pub fn is_decided(&self) -> bool {
        self.event.is_some() && self.outcome.as_ref().is_some_and(Outcome::decides)
    }
}

/// What the owner chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: Game,
    /// The rounds that win a match: one of [`Self::FIRST_TO`].
    pub first_to: u8,
    pub is_public: bool,
}

impl Setup {
    pub const FIRST_TO: [u8; 4] = [1, 2, 3, 5];
}

impl Default for Setup {
    fn default() -> Self {
        Self { game: Game::Versus, first_to: 2, is_public: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Versus,
    Sprint,
    Dig,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Versus, Self::Sprint, Self::Dig];

    pub fn mode(self) -> Mode {
        match self {
            Self::Versus => Mode::Versus,
            Self::Sprint => Mode::Sprint,
            Self::Dig => Mode::Dig,
        }
    }

    pub fn is_race(self) -> bool {
        self != Self::Versus
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Before a match, and after one.
    Lobby,
    /// The two of a quick match have until this time to be ready.
    Confirm {
        until: Time,
    },
    Round,
    /// The next round of the match begins by itself.
    Break {
        until: Time,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
    /// The id of their profile, if they have a name of their own.
    pub player: Option<String>,
    pub rating: Option<Rating>,
    /// They have a seat in the next round. The others watch: by choice, or because the seats are taken.
    pub plays: bool,
    pub is_ready: bool,
    /// They have no socket at the moment.
    pub is_away: bool,
    pub handicap: Handicap,
    /// The rounds won in the match under way, or in the last one.
    pub wins: u8,
    /// The matches won in this room.
    pub tally: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Name {
    Chosen(String),
    /// Below [`Self::GUEST_WORDS`] squared. A page makes two words of it, in its own language.
    Guest(u16),
    /// With its level.
    Bot(u8),
}

impl Name {
    pub const GUEST_WORDS: u16 = 24;

    pub fn level(&self) -> Option<Level> {
        if let Self::Bot(level) = *self { Level::new(level) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub value: i32,
    pub is_provisional: bool,
}

/// The share of the garbage that reaches a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Handicap {
    #[default]
    None,
    Half,
    Quarter,
}

impl Handicap {
    pub const ALL: [Self; 3] = [Self::None, Self::Half, Self::Quarter];
}

/// Whom a player attacks: the engine's [`Target`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    #[default]
    Random,
    Attacker,
    Highest,
}

impl From<Target> for Aim {
    fn from(target: Target) -> Self {
        match target {
            Target::Attacker => Self::Attacker,
            Target::Highest => Self::Highest,
            _ => Self::Random,
        }
    }
}

impl From<Aim> for Target {
    fn from(aim: Aim) -> Self {
        match aim {
            Aim::Random => Self::Random,
            Aim::Attacker => Self::Attacker,
            Aim::Highest => Self::Highest,
        }
    }
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub game: Game,
    pub winner: Option<MemberId>,
    /// It ended early: the owner stopped it, the server is stopping, or too few players were left.
    pub is_cut_short: bool,
    /// Everyone who played in it, the best first.
    pub standings: Vec<Standing>,
    /// Whether [`Request::File`](super::Request::File) has an answer.
    pub has_file: bool,
    /// The id of its replay, once a rated match or a bout is stored.
    pub replay: Option<String>,
    /// It was to be stored, and could not be.
    pub is_unsaved: bool,
}

impl Outcome {
    /// Whether it would send someone on in a knock-out. If not, the two play again.
    pub fn decides(&self) -> bool {
        self.winner.is_some() && !self.is_unsaved
    }
}

/// What one player did in a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub member: MemberId,
    pub name: Name,
    pub wins: u8,
    /// The milliseconds that they stood, in all rounds.
    pub time: u32,
    pub bricks: u32,
    pub sent: u32,
    pub cancelled: u32,
    pub dug: u32,
    /// Their best time, in a race that they finished.
    pub best: Option<u32>,
    /// Before and after, once a rated match is stored.
    pub rating: Option<(Rating, Rating)>,
}

impl Standing {
    /// Before their first round.
    pub fn new(member: MemberId, name: Name) -> Self {
        Self { member, name, wins: 0, time: 0, bricks: 0, sent: 0, cancelled: 0, dug: 0, best: None, rating: None }
    }
}

/// A public room, as the list of them shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub code: Code,
    pub owner: Name,
    pub game: Game,
    pub first_to: u8,
    pub players: usize,
    pub watchers: usize,
    pub is_playing: bool,
}
