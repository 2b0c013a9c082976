//! The games that a browser keeps. Each has a storage key of its own, so tabs never overwrite
//! each other's.

use base64ct::{Base64, Encoding};
use brickfall_engine::{Millis, Mode, Ranking, replay::Replay};
use serde::{Deserialize, Serialize};

use crate::model::{api::Standing, store::Store};

/// How many of a mode's best games are kept, and how many of its latest.
pub const KEPT: usize = 10;
/// What the keys of unfinished games begin with. A game's id follows.
pub const SAVED: &str = "v1:saved:";
/// The same for finished games.
pub const FINISHED: &str = "v1:game:";

/// A new game's id. `salt` tells apart the games of two tabs.
pub fn new_id(mode: Mode, began: u64, salt: u64) -> String {
    format!("{}:{began}-{}", mode.name(), salt % 1_000_000)
}

fn is_of(id: &str, mode: Mode) -> bool {
    id.strip_prefix(mode.name()).is_some_and(|rest| rest.starts_with(':'))
}

/// The Unix time at which the game with this id began.
pub fn began(id: &str) -> u64 {
    id.split([':', '-']).nth(1).and_then(|time| time.parse().ok()).unwrap_or(0)
}

/// Why a game of a ranked mode does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// Its bricks came from `?seed=`.
    Seed,
    /// The server gave no ticket. It still counts on this device.
    NoTicket,
    /// It is a race that was paused.
    Paused,
    /// It had a hint or a drill, or was taken over from a replay.
    Practice,
}

impl Unranked {
    pub fn text_key(self) -> &'static str {
        match self {
            Self::Seed => "game.unranked_seed",
            Self::NoTicket => "game.unranked_offline",
            Self::Paused => "game.unranked_paused",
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
    /// Its seed came from its page's `?seed=`.
    pub seeded: bool,
    pub practice: bool,
    /// The presses that it has wasted.
    #[serde(default)]
    pub faults: u32,
    /// The tab that is playing it.
    pub tab: u64,
}

/// A game that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedGame {
    /// Its `.brickfall` file, in base64.
    pub replay: String,
    pub score: u64,
    pub lines: u32,
    pub time: Millis,
    /// What it is ranked by on this device, if it counts there.
    pub value: Option<u64>,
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

/// One mode's finished games with their ids, latest first.
#[derive(Clone, Debug, Default)]
pub struct History(Vec<(String, FinishedGame)>);

impl History {
    pub fn add(&mut self, id: String, game: FinishedGame) {
        let later = self.0.iter().take_while(|(_, other)| other.ended > game.ended).count();
        self.0.insert(later, (id, game));
    }

    pub fn latest(&self) -> &[(String, FinishedGame)] {
        &self.0
    }

    /// The best games that count, best first. `day` picks one Daily's.
    pub fn best(&self, ranking: Ranking, day: Option<u32>) -> Vec<&(String, FinishedGame)> {
        let mut best: Vec<&(String, FinishedGame)> = Vec::new();
        for entry @ (_, game) in self.0.iter().filter(|(_, game)| day.is_none_or(|_| game.day == day)) {
            if let Some(value) = game.value {
                // Latest first, so an earlier game goes in ahead of those that it ties with.
                let better =
                    best.iter().take_while(|(_, other)| other.value.is_some_and(|other| ranking.beats(other, value)));
                best.insert(better.count(), entry);
            }
        }
        best.truncate(KEPT);
        best
    }

    /// The ids of the games that are neither among the latest nor among the best.
    pub fn surplus(&self, mode: Mode) -> Vec<&str> {
        let mut best = Vec::new();
        if let (Some(ranking), Some((_, last))) = (mode.ranking(), self.0.first()) {
            best = [self.best(ranking, None), self.best(ranking, last.day)].concat();
        }
        let ids = self.0.iter().skip(KEPT).map(|(id, _)| id.as_str());
        ids.filter(|id| best.iter().all(|(kept, _)| kept != id)).collect()
    }
}

impl Store {
    /// A mode's unfinished games with their ids. One whose replay is damaged is discarded.
    pub fn saved_games(&self, mode: Mode) -> Vec<(String, SavedGame)> {
        let read = |id: String| {
            let saved: SavedGame = self.read(SAVED, &id)?;
            if decode(&saved.replay).is_none() {
                self.discard(SAVED, &id);
                return None;
            }
            Some((id, saved))
        };
        self.list(SAVED).into_iter().filter(|id| is_of(id, mode)).filter_map(read).collect()
    }

    pub fn finished_game(&self, id: &str) -> Option<FinishedGame> {
        self.read(FINISHED, id)
    }

    pub fn history(&self, mode: Mode) -> History {
        let mut history = History::default();
        for id in self.list(FINISHED).into_iter().filter(|id| is_of(id, mode)) {
            if let Some(game) = self.finished_game(&id) {
                history.add(id, game);
            }
        }
        history
    }

    /// Adds a game to a mode's `history` and to storage, and makes room for it.
    pub fn add_game(&self, mode: Mode, history: &mut History, id: &str, game: &FinishedGame) {
        history.add(id.to_owned(), game.clone());
        for surplus in history.surplus(mode) {
            self.remove(FINISHED, surplus);
        }
        self.write(FINISHED, id, game);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn history(values: impl IntoIterator<Item = Option<u64>>) -> History {
        let mut history = History::default();
        for (ended, value) in (0..).zip(values) {
            let game = FinishedGame {
                replay: String::new(),
                score: 0,
                lines: 0,
                time: 0,
                value,
                ended,
                day: None,
                refused: None,
                standing: None,
            };
            history.add(ended.to_string(), game);
        }
        history
    }

    #[test]
    fn on_a_tie_the_earlier_game_wins_and_unranked_ones_are_left_out() {
        let history = history([Some(5), Some(9), None, Some(5), Some(2)]);
        let ids = |ranking| history.best(ranking, None).iter().map(|(id, _)| id.as_str()).collect::<String>();
        assert_eq!((ids(Ranking::Score), ids(Ranking::Time)), ("1034".to_owned(), "4031".to_owned()));
    }

    #[test]
    fn the_best_and_the_latest_are_kept() {
        // Games 0 to 9 are the best and 12 to 21 the latest.
        let history = history((0..22).map(|game| Some(100 - game)));
        assert_eq!(history.surplus(Mode::Classic), ["11", "10"]);
    }
}
