//! The finished games in this browser's storage.

use brickfall_engine::Mode;

use super::{dom, storage};
use crate::model::{
    api::Submission,
    games::{self, FinishedGame, History},
};

/// Sent when a game was added or changed.
pub const CHANGED: &str = "brickfall:games";
const KIND: &str = "game";
const UNSENT: &str = "unsent";

pub fn load(mode: Mode) -> History {
    let mut history = History::default();
    for id in storage::list(&games::prefix(KIND)).into_iter().filter(|id| games::is_of(id, mode)) {
        if let Some(game) = read(&id) {
            history.add(id, game);
        }
    }
    history
}

pub fn read(id: &str) -> Option<FinishedGame> {
    storage::read(&games::key(KIND, id))
}

pub fn write(id: &str, game: &FinishedGame) {
    storage::write(&games::key(KIND, id), game);
    dom::dispatch(CHANGED, "");
}

/// Adds a game to a mode's `history` and to storage, and makes room for it.
pub fn add(mode: Mode, history: &mut History, id: &str, game: &FinishedGame) {
    history.add(id.to_owned(), game.clone());
    for surplus in history.surplus(mode) {
        storage::remove(&games::key(KIND, surplus));
    }
    write(id, game);
}

/// The games that the server has not answered for, with their ids.
pub fn unsent() -> impl Iterator<Item = (String, Submission)> {
    let ids = storage::list(&games::prefix(UNSENT)).into_iter();
    ids.filter_map(|id| storage::read(&games::key(UNSENT, &id)).map(|game| (id, game)))
}

pub fn add_unsent(id: &str, game: &Submission) {
    storage::write(&games::key(UNSENT, id), game);
}

pub fn remove_unsent(id: &str) {
    storage::remove(&games::key(UNSENT, id));
}
