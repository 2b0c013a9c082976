//! A player and a game, as several screens list them.

use brickfall_app::pages::console::{GameRow, Person};

use super::Visit;
use crate::{
    ranked::Game,
    store::{Player, StoredEvent},
};

/// It leaves out whether they are a host and whether their name is locked, since each takes a query.
pub(super) fn person(visit: &Visit, player: &Player) -> Person {
    let is_refused = player.name.as_deref().is_some_and(|name| visit.site.word_list.refuses(name));
    Person { is_banned: player.banned, is_refused, ..Person::new(player.id.clone(), player.name.clone()) }
}

/// `events` are those that its player has entered.
pub(super) fn game(game: &Game, events: &[StoredEvent]) -> GameRow {
    let event = events.iter().find(|stored| Some(&stored.event.id) == game.event.as_ref());
    let event = event.map(|stored| stored.event.title.clone());
    GameRow { id: game.id.clone(), mode: game.mode, event, value: game.value(), played: game.played }
}
