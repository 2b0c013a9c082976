//! Removing a game, of an event or not, or a stored match.

use brickfall_app::{
    model::{console::Screen, route::Route},
    pages::console::{Question, View},
};

use super::{Done, Refusal, Visit, rows};
use crate::{
    http::Problem,
    random,
    store::{Act, Scored},
};

fn unknown() -> Problem {
    Problem::not_found("there is no such game or match")
}

/// The page that lists it, which is that of the player whom the host came from, if any.
fn home(visit: &Visit, act: &Act) -> Route {
    let from = visit.fields.get("from");
    match (&act.event, &act.player) {
        _ if random::is_id(from) => Screen::Player.route(from),
        (Some(event), _) => Screen::Event.route(event),
        (None, Some(player)) => Screen::Player.route(player),
        (None, None) => Screen::Players.route(""),
    }
}

pub(super) async fn ask_to_remove(visit: &Visit, id: &str) -> Result<View, Problem> {
    let scored = visit.app.store.scored(id).await?.ok_or_else(unknown)?;
    let act = scored.removal();
    let tab = if act.event.is_some() && !visit.fields.has("from") { Screen::Events } else { Screen::Players };
    let question = Question::new(act.deed, tab, home(visit, &act));
    Ok(View::Question(match scored {
        Scored::Game(game, player) => {
            let game = Some(rows::game(&game, &visit.app.store.events_of(&player.id).await?));
            Question { player: Some(rows::person(visit, &player)), game, ..question }
        }
        Scored::Match { title, .. } => Question { subject: title, ..question },
    }))
}

pub(super) async fn remove(visit: &Visit, id: &str) -> Result<Done, Refusal> {
    let act = visit.app.store.remove_score(id).await?.ok_or_else(unknown)?;
    Ok(Done { next: home(visit, &act), acts: vec![act] })
}
