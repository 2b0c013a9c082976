//! Which saved game a page goes on with.

use leptos::prelude::window;

use super::visit;
use crate::{
    browser::{dom, driver::Driver, storage::store},
    model::{
        play::{
            setup::Setup,
            solo::{News, Solo},
        },
        replay_link,
        scores::games::{SAVED, SavedGame},
    },
};

/// Stores a game with its page's options, and notes in the tab's history that it is this page's.
pub(super) fn save(id: &str, game: SavedGame) {
    store().write(SAVED, id, &SavedGame { query: query(), ..game });
    visit::set_own_game(id);
}

/// Offers the controller the game that this page had, and then the others, the latest first.
pub(super) fn offer(setup: Setup, driver: Driver<Solo>) {
    let (mut games, own) = (store().saved_games(setup.mode), visit::own_game());
    if let Some(index) = games.iter().position(|(id, _)| Some(id) == own.as_ref()) {
        let (id, saved) = games.remove(index);
        return driver.tell(News::Resume(id, saved));
    }
    // A link to a race or to a moment asks for a new game.
    let opened = dom::page_data("opened");
    if dom::fragment(replay_link::RIVAL).or(dom::fragment(replay_link::REPLAY)).is_some()
        || opened.as_deref() == Some(replay_link::RIVAL)
    {
        return;
    }
    // The menu's link has no options, and leads to the last game whatever its options are.
    if let Some((_, last)) = games.last().filter(|_| setup.has_options() && query().is_empty() && opened.is_none())
        && !last.query.is_empty()
        && !last.seeded
    {
        _ = window().location().replace(&last.query);
        return;
    }
    games.into_iter().rev().for_each(|(id, saved)| driver.tell(News::Resume(id, saved)));
}

fn query() -> String {
    window().location().search().unwrap_or_default()
}
