//! Running an event.

use std::collections::HashMap;

use brickfall_app::{
    model::console::{Deed, Screen},
    pages::console::{EntrantRow, EventList, EventSheet, Person, Question, View},
};

use super::{Done, Refusal, Visit};
use crate::{
    events::Denial,
    http::Problem,
    store::{Act, Entrant, StoredEvent},
};

pub(super) async fn find(visit: &Visit, id: &str) -> Result<StoredEvent, Problem> {
    Ok(visit.app.store.event(id).await?.ok_or(Denial::Unknown)?)
}

pub(super) async fn list(visit: &Visit) -> Result<View, Problem> {
    let events = visit.app.store.events().await?.into_iter().map(|stored| stored.event).collect();
    Ok(View::Events(EventList { events, now: visit.now }))
}

pub(super) async fn show(visit: &Visit, id: &str) -> Result<View, Problem> {
    let StoredEvent { mut event, code, .. } = find(visit, id).await?;
    visit.app.store.draw_if_due(&mut event, visit.now).await?;
    let bracket = visit.app.store.bracket(&event).await?;
    // As of the end, since only then do places name their games.
    let places = visit.app.store.standings(&event, event.final_at()).await?;
    let mut places: HashMap<_, _> = places.into_iter().map(|place| (place.player.clone(), place)).collect();
    let row = |entrant: Entrant| EntrantRow {
        place: places.remove(&entrant.player),
        attempts: entrant.attempts,
        attempts_left: entrant.attempts_left(&event),
        player: Person {
            is_banned: entrant.banned,
            is_refused: visit.site.word_list.refuses(&entrant.name),
            ..Person::new(entrant.player, Some(entrant.name))
        },
    };
    let mut entrants: Vec<_> = visit.app.store.entrants(id).await?.into_iter().map(row).collect();
    entrants.sort_by_key(|entrant| entrant.place.as_ref().map_or(u32::MAX, |place| place.rank));
    Ok(View::Event(EventSheet { event, code: code.to_string(), now: visit.now, entrants, bracket }))
}

/// The two steps have an address each, so that a form that is sent twice does not take both.
pub(super) fn closing(screen: Screen) -> Deed {
    if screen == Screen::FinishEvent { Deed::FinishEvent } else { Deed::CloseEvent }
}

pub(super) async fn ask(visit: &Visit, deed: Deed, id: &str) -> Result<View, Problem> {
    let subject = find(visit, id).await?.event.title;
    Ok(View::Question(Question { subject, ..Question::new(deed, Screen::Events, Screen::Event.route(id)) }))
}

pub(super) async fn close(visit: &Visit, screen: Screen, id: &str) -> Result<Done, Refusal> {
    let (store, deed) = (&visit.app.store, closing(screen));
    match deed {
        Deed::FinishEvent => store.finalize_event(id, visit.now).await?,
        _ => store.close_event(id, visit.now).await?,
    };
    Ok(done(Act::new(deed), id))
}

pub(super) async fn set_entry(visit: &Visit, id: &str) -> Result<Done, Refusal> {
    let deed = match visit.fields.get("entry") {
        "open" => Deed::OpenEntry,
        "closed" => Deed::CloseEntry,
        _ => return Err(Refusal::new("problem.malformed")),
    };
    visit.app.store.set_entry_open(id, deed == Deed::OpenEntry).await?;
    Ok(done(Act::new(deed), id))
}

pub(super) async fn grant(visit: &Visit, id: &str) -> Result<Done, Refusal> {
    let player = visit.fields.get("player");
    if find(visit, id).await?.event.ends <= visit.now {
        return Err(Denial::Over.into());
    }
    visit.app.store.entrant(id, player).await?.ok_or_else(|| Refusal::new("console.not_entered"))?;
    visit.app.store.grant_attempt(id, player).await?;
    Ok(done(Act::new(Deed::GrantAttempt).player(player), id))
}

pub(super) fn done(act: Act, event: &str) -> Done {
    Done::new(act.event(event), Screen::Event.route(event))
}
