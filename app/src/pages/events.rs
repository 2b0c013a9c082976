//! `/play/event/`, which lists the public events and the visitor's own, and `/play/event/ID/`, where one is entered and played.

use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{
    env::{env, link, t},
    islands::event::{EventCode, EventPlay, EventTime},
    model::{
        env::Host,
        event::{Event, EventList, EventView, Phase},
        route::Route,
    },
};

pub(super) fn title() -> String {
    t("event.title")
}

pub(super) fn list(EventList { events, now }: &EventList) -> Markup {
    let (mut open, past): (Vec<_>, Vec<_>) = events.iter().partition(|event| event.phase(*now) != Phase::Final);
    open.sort_by_key(|event| event.starts);
    let rows = |events: &[&Event]| events.iter().map(|event| row(event, *now)).collect_view();
    view! {
        <main id="main" class="page events-page" data-entry="event">
            <h1>{title()}</h1>
            <p class="about">{t("event.about")}</p>
            {(env().host == Host::Server).then(|| view! {
                <section class="module">
                    <h2>{t("event.have_code")}</h2>
                    <EventCode />
                    <noscript><p>{t("game.needs_script")}</p></noscript>
                </section>
                <h2>{t("event.open_events")}</h2>
                {open.is_empty().then(|| view! { <p class="none">{t("event.none")}</p> })}
                <ul>{rows(&open)}</ul>
            })}
            {(!past.is_empty()).then(|| view! { <h2>{t("event.past_events")}</h2> <ul>{rows(&past)}</ul> })}
        </main>
    }
    .markup()
}

fn row(event: &Event, now: i64) -> Markup {
    let (phase, id) = (event.phase(now), event.id.clone());
    let route = if phase == Phase::Final { Route::Standings(id) } else { Route::Event(id) };
    let at = if phase == Phase::Coming { event.starts } else { event.ends };
    view! {
        <li>
            <a href=link(&route) data-phase=phase.name()>
                <strong>{event.title.clone()}</strong>
                <span>{event.mode_title(&env().text)}</span>
                <span class="when">{t(&format!("event.listed_{}", phase.name()))} " " <EventTime at /></span>
            </a>
        </li>
    }
    .markup()
}

pub(super) fn one(shown: &EventView) -> Markup {
    let is_knock_out = shown.event.format.is_knock_out();
    view! {
        <main id="main" class=if is_knock_out { "page event-page" } else { "play-page event-page" } data-entry="event">
            <h1 class=(!is_knock_out).then_some("visually-hidden")>{shown.event.title.clone()}</h1>
            <EventPlay first=shown.clone() />
        </main>
    }
    .markup()
}
