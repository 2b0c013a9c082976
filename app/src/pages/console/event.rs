//! One event: the way in, what it is, and its players.

use leptos::prelude::*;

use super::{
    bracket,
    parts::{self, Person, button, href},
};
use crate::{
    env::{env, fill, link, t},
    model::{
        console::Screen,
        event::{Bracket, Event, Phase, Place, invitation},
        route::Route,
    },
    pages::{
        html::{IntoMarkup, Markup},
        results,
    },
};

pub struct EventSheet {
    pub event: Event,
    pub code: String,
    pub now: i64,
    /// By their place, and then as they entered.
    pub entrants: Vec<EntrantRow>,
    pub bracket: Option<Bracket>,
}

pub struct EntrantRow {
    pub player: Person,
    /// Its `replay` is the id of the game, also while that is hidden.
    pub place: Option<Place>,
    pub attempts: u32,
    pub attempts_left: Option<u32>,
}

pub(super) fn sheet(sheet: &EventSheet) -> Markup {
    let rows = sheet.entrants.iter().map(|entrant| entrant_row(sheet, entrant)).collect();
    let heading = fill("console.entrants", &[("count", &sheet.entrants.len().to_string())]);
    view! {
        <div class="pair">{way_in(sheet)} {facts(sheet)}</div>
        {sheet.bracket.as_ref().map(|bracket| bracket::bouts(&sheet.event, bracket))}
        <section class="module entrants">
            <h2>{heading}</h2>
            <a class="refresh" href=href(Screen::Event, &sheet.event.id)>{t("console.refresh")}</a>
            {parts::rows(rows, "console.no_entrants")}
        </section>
    }
    .markup()
}

fn way_in(EventSheet { event, code, .. }: &EventSheet) -> Markup {
    let id = &event.id;
    let csv = format!("{}api/v1/events/{id}/standings.csv", env().root);
    view! {
        <section class="module way-in">
            <h2>{t("console.code")}</h2>
            <p class="code">{code.clone()}</p>
            <p><a class="invitation" href=env().home.clone() + &invitation(id, code)>{t("console.invitation")}</a></p>
            <div class="acts">
                <a class="button primary" href=link(&Route::Projector(id.clone())) target="_blank">{t("console.projector")}</a>
                {button("button", link(&Route::Standings(id.clone())), "console.standings")}
                {button("button", csv, "console.csv")}
            </div>
        </section>
    }
    .markup()
}

fn facts(EventSheet { event, now, bracket, .. }: &EventSheet) -> Markup {
    let entry = match (event.takes_entries(*now), event.is_public) {
        (false, _) => "console.entry_closed",
        (true, false) => "console.entry_by_code",
        (true, true) => "console.entry_public",
    };
    let mut facts = vec![
        ("console_plan.mode", parts::game_of(event).markup()),
        ("console_plan.starts", parts::time(event.starts)),
        ("console_plan.ends", parts::time(event.ends)),
        ("console.entry", t(entry).markup()),
    ];
    if !event.format.is_knock_out() {
        let attempts = event.attempts.map_or_else(|| t("console_plan.no_limit"), |limit| limit.to_string());
        let bricks = t(if event.same_bricks { "console_plan.bricks_same" } else { "console_plan.bricks_fresh" });
        facts.extend([("console_plan.attempts", attempts.markup()), ("console_plan.bricks", bricks.markup())]);
    }
    let facts = facts.into_iter().map(|(key, value)| view! { <dt>{t(key)}</dt> <dd>{value}</dd> }).collect_view();
    view! { <section class="module"><dl>{facts}</dl> <div class="acts">{acts(event, bracket.is_some(), *now)}</div></section> }.markup()
}

fn acts(event: &Event, is_drawn: bool, now: i64) -> Vec<Markup> {
    let to = |screen| href(screen, &event.id);
    let mut acts = vec![
        button("button", to(Screen::EditEvent), "console.edit"),
        button("button", to(Screen::CopyEvent), "console.copy"),
    ];
    if event.format.is_knock_out() && !is_drawn && event.phase(now) <= Phase::Running {
        acts.insert(0, button("button primary", to(Screen::Draw), "console.draw"));
    }
    if event.takes_entries(now) {
        acts.push(parts::act(to(Screen::Entry), "console.close_entry", ("entry", "closed")));
    } else if !is_drawn && (Event { is_entry_open: true, ..event.clone() }).takes_entries(now) {
        acts.push(parts::act(to(Screen::Entry), "console.open_entry", ("entry", "open")));
    }
    acts.extend(match event.phase(now) {
        Phase::Coming | Phase::Running => Some(button("button danger", to(Screen::CloseEvent), "console.close_event")),
        Phase::Grace => Some(button("button danger", to(Screen::FinishEvent), "console.finish_event")),
        Phase::Final => None,
    });
    acts
}

fn entrant_row(EventSheet { event, now, bracket, .. }: &EventSheet, entrant: &EntrantRow) -> Markup {
    let (player, place) = (&entrant.player, entrant.place.as_ref());
    // Until a knock-out has its champion, all who are still in share first place.
    let is_undecided = bracket.as_ref().is_some_and(|bracket| bracket.champion().is_none());
    let rank = place.filter(|place| !is_undecided || place.rank > 1).map(|place| results::rank(place.rank, false));
    let anchor = format!("entrant-{}", player.id);
    let name =
        view! { <span class="rank" id=anchor.clone()>{rank}</span> {parts::person(player)} {parts::marks(player)} };
    let scored = place.filter(|_| !event.format.is_knock_out());
    let result = scored.zip(event.variant()).map(|(place, mode)| view! { <b>{results::figure(mode, place.value)}</b> });
    let used = entrant.attempts.to_string();
    let attempts = (!event.format.is_knock_out()).then(|| match entrant.attempts_left {
        Some(left) => fill("console.used_of", &[("count", &used), ("limit", &(entrant.attempts + left).to_string())]),
        None => fill("console.used", &[("count", &used)]),
    });
    let may_grant = entrant.attempts_left.is_some() && event.phase(*now) <= Phase::Running && !player.is_banned;
    // A browser keeps the fragment through the redirect, and so the host's place in a long list.
    let grant = may_grant.then(|| {
        parts::act(format!("{}#{anchor}", href(Screen::Grant, &event.id)), "console.grant", ("player", &player.id))
    });
    let game = scored.and_then(|place| place.replay.as_deref());
    let remove = game.map(|game| button("button danger", href(Screen::RemoveScore, game), "console.remove_score"));
    let facts = view! { {result} <span>{attempts}</span> };
    parts::row(name.markup(), facts.markup(), remove.into_iter().chain(grant).collect())
}
