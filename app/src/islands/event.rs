//! Events. Each page's island has the upkeep too, so that it needs no second entry.

use leptos::prelude::*;

use crate::{
    event::{CodeForm, EventPage, KnockOutPage, LocalTime, Projector, StandingsPage},
    model::event::EventView,
    scores::Upkeep,
};

#[island]
pub fn EventCode() -> impl IntoView {
    view! { <CodeForm /> <Upkeep /> }
}

#[island]
pub fn EventTime(at: i64) -> impl IntoView {
    view! { <LocalTime at /> }
}

#[island]
pub fn EventStandings(first: EventView, is_host: bool) -> impl IntoView {
    view! { <StandingsPage first is_host /> <Upkeep /> }
}

#[island]
pub fn EventProjector(first: EventView, code: String) -> impl IntoView {
    view! { <Projector first code /> }
}

#[island]
pub fn EventPlay(first: EventView) -> impl IntoView {
    let page = if first.event.format.is_knock_out() {
        view! { <KnockOutPage first /> }.into_any()
    } else {
        view! { <EventPage first /> }.into_any()
    };
    view! { {page} <Upkeep /> }
}
