//! The games that a browser keeps. Each has a storage key of its own, so tabs never overwrite
//! each other's.

use base64ct::{Base64, Encoding};
use brickfall_engine::{Millis, replay::Replay};
use serde::{Deserialize, Serialize};

use crate::model::{api::Standing, store::Store, variant::Variant};

/// What the keys of unfinished games begin with. A game's id follows.
pub const SAVED: &str = "v1:saved:";
/// The same for finished games.
pub const FINISHED: &str = "v1:game:";

/// A new game's id. `salt` tells apart the games of two tabs.
pub fn new_id(mode: Variant, began: u64, salt: u64) -> String {
    format!("{}:{began}-{}", mode.id(), salt % 1_000_000)
}

pub(super) fn is_of(id: &str, mode: Variant) -> bool {
    id.strip_prefix(mode.id()).is_some_and(|rest| rest.starts_with(':'))
}

/// The Unix time at which the game with this id began.
pub fn began(id: &str) -> u64 {
    id.split(':').nth(1).and_then(|rest| rest.split('-').next()?.parse().ok()).unwrap_or(0)
}

/// Why a game of a ranked mode does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unranked {
    /// Its bricks came from `?seed=`.
    Seed,
    /// The server gave no ticket. It still counts on this device.
    NoTicket,
    /// It is a race that was paused.
    Paused,
    Hint,
    Drill,
    /// It was taken over from a replay.
    TakenOver,
    /// It had help of a kind that was not noted.
    Practice,
}

impl Unranked {
    pub fn text_key(self) -> &'static str {
        match self {
            Self::Seed => "game.unranked_seed",
            Self::NoTicket => "game.unranked_offline",
            Self::Paused => "game.unranked_paused",
            Self::Hint => "game.unranked_hint",
            Self::Drill => "game.unranked_drill",
            Self::TakenOver => "game.unranked_taken_over",
            Self::Practice => "game.unranked_practice",
        }
    }
}

/// A game that is not over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// The beginning of its replay, in base64.
    pub replay: String,
    /// Its clock, which may have run on since the last input.
    pub clock: Millis,
    pub ticket: Option<String>,
    /// The Unix time at which its ticket came.
    pub ticket_came: Option<u64>,
    /// Its seed came from its page's `?seed=`.
    pub seeded: bool,
    pub practice: bool,
    /// What made it practice.
    pub help: Option<Unranked>,
    /// The presses that it has wasted.
    #[serde(default)]
    pub faults: u32,
    /// The tab that is playing it.
    pub tab: u64,
    /// The Unix time at which it was last played.
    #[serde(default)]
    pub played: u64,
    /// The query of its page, with the question mark, which holds its options.
    #[serde(default)]
    pub query: String,
}

/// A game that is over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FinishedGame {
    /// Its `.brickfall` file, in base64. It is empty for a game that is known only from the server's list.
    pub replay: String,
    pub score: u64,
    pub lines: u32,
    pub time: Millis,
    /// What it is ranked by on this device, if it counts there.
    pub value: Option<u64>,
    /// Why it does not count on the server.
    pub unranked: Option<Unranked>,
    #[serde(default)]
    pub reached_goal: bool,
    /// The Unix time of its end, in milliseconds.
    pub ended: u64,
    /// A Daily's date, as days since 1970.
    pub day: Option<u32>,
    /// Why the server would not have it.
    pub refused: Option<String>,
    /// The server's answer, if it saved the game. Any tab may be the one that sent it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<Standing>,
}

pub fn encode(replay: &[u8]) -> String {
    Base64::encode_string(replay)
}

pub fn bytes(replay: &str) -> Option<Vec<u8>> {
    Base64::decode_vec(replay).ok()
}

pub fn decode(replay: &str) -> Option<Replay> {
    Replay::decode(&bytes(replay)?).ok()
}

impl Store {
    /// A mode's unfinished games with their ids, the one that was played last at the end. One whose replay is damaged is discarded.
    pub fn saved_games(&self, mode: Variant) -> Vec<(String, SavedGame)> {
        let read = |id: String| {
            let saved: SavedGame = self.read(SAVED, &id)?;
            if decode(&saved.replay).is_none() {
                self.discard(SAVED, &id);
                return None;
            }
            Some((id, saved))
        };
        let mut games: Vec<(String, SavedGame)> = Vec::new();
        let played = |(id, saved): &(String, SavedGame)| saved.played.max(began(id));
        for game in self.list(SAVED).into_iter().filter(|id| is_of(id, mode)).filter_map(read) {
            games.insert(games.partition_point(|other| played(other) < played(&game)), game);
        }
        games
    }

    pub fn finished_game(&self, id: &str) -> Option<FinishedGame> {
        self.read(FINISHED, id)
    }
}
