//! Finding, renaming and banning players.

use brickfall_app::{
    model::console::{Deed, Screen},
    pages::console::{MatchRow, Person, PlayerSheet, Question, Search, View},
};

use super::{Done, Refusal, Visit, rows};
use crate::{
    http::Problem,
    store::{Act, Side},
};

const MOST_FOUND: usize = 50;

async fn find(visit: &Visit, id: &str) -> Result<Person, Problem> {
    let store = &visit.app.store;
    let player = store.player(id).await?.ok_or_else(|| Problem::not_found("there is no such player"))?;
    let (is_host, is_locked) = (store.is_host(id).await?, store.is_name_locked(id).await?);
    Ok(Person { is_host, is_locked, ..rows::person(visit, &player) })
}

pub(super) async fn search(visit: &Visit) -> Result<View, Problem> {
    let (store, typed, limit) = (&visit.app.store, visit.fields.get("find"), MOST_FOUND as u32 + 1);
    let mut players = match typed.parse() {
        Ok(part) => store.search_players(&part, limit).await?,
        Err(_) if typed.is_empty() => store.latest_players(limit).await?,
        Err(_) => Vec::new(),
    };
    // An id, alone or in the link to a profile.
    let id = typed.rsplit("/player/").next().and_then(|rest| rest.split('/').next()).unwrap_or_default();
    players.splice(..0, store.player(id).await?);
    let found = players.iter().take(MOST_FOUND).map(|player| (rows::person(visit, player), player.seen)).collect();
    Ok(View::Players(Search { typed: typed.to_owned(), found, has_more: players.len() > MOST_FOUND }))
}

pub(super) async fn show(visit: &Visit, id: &str, is_refused: bool) -> Result<View, Problem> {
    let (store, player) = (&visit.app.store, find(visit, id).await?);
    let typed = match is_refused {
        true => (visit.fields.get("name").to_owned(), visit.fields.has("lock")),
        // A name that is not locked may be changed back at once.
        false => (player.name.clone().unwrap_or_default(), !player.is_host),
    };
    let events = store.events_of(id).await?;
    let games = store.games_of(id).await?.iter().map(|game| rows::game(game, &events)).collect();
    let row =
        |Side { id, rival, rounds, played, .. }| MatchRow { id, rival: rival.map(|(_, name)| name), rounds, played };
    let matches = store.matches_of(id).await?.into_iter().map(row).collect();
    Ok(View::Player(PlayerSheet { player, typed, games, matches }))
}

pub(super) async fn rename(visit: &Visit, id: &str) -> Result<Done, Refusal> {
    let (player, locks) = (find(visit, id).await?, visit.fields.has("lock"));
    let name = visit.site.word_list.check(visit.fields.get("name"))?;
    visit.app.store.impose_name(id, &name, locks).await?;
    let renamed = (player.name != Some(name.to_string())).then(|| Act::rename(id, player.name.as_deref(), &name));
    let lock = Act::new(if locks { Deed::LockName } else { Deed::UnlockName }).player(id);
    let acts = renamed.into_iter().chain((locks != player.is_locked).then_some(lock)).collect();
    Ok(Done { acts, next: Screen::Player.route(id) })
}

pub(super) async fn unlock(visit: &Visit, id: &str) -> Result<Done, Refusal> {
    find(visit, id).await?;
    visit.app.store.unlock_name(id).await?;
    Ok(Done::new(Act::new(Deed::UnlockName).player(id), Screen::Player.route(id)))
}

pub(super) async fn ask_to_ban(visit: &Visit, id: &str) -> Result<View, Problem> {
    let question = Question::new(Deed::Ban, Screen::Players, Screen::Player.route(id));
    Ok(View::Question(Question { player: Some(find(visit, id).await?), ..question }))
}

pub(super) async fn set_banned(visit: &Visit, id: &str, is_banned: bool) -> Result<Done, Refusal> {
    // A ban shuts a host out, and that is for whoever runs the server to do.
    if find(visit, id).await?.is_host && is_banned {
        return Err(Refusal::new("console.host_advice"));
    }
    visit.app.store.set_banned(id, is_banned).await?;
    // One who deleted themselves under the ban is now gone altogether.
    let next =
        if visit.app.store.player(id).await?.is_some() { Screen::Player.route(id) } else { Screen::Players.route("") };
    Ok(Done::new(Act::new(if is_banned { Deed::Ban } else { Deed::Unban }).player(id), next))
}
