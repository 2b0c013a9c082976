//! The console's first page: every event.

use leptos::prelude::*;

use super::parts::{self, href};
use crate::{
    model::{console::Screen, event::Event},
    pages::html::{IntoMarkup, Markup},
};

pub struct EventList {
    /// The one that ends last first.
    pub events: Vec<Event>,
    pub now: i64,
}

pub(super) fn new_button() -> Markup {
    parts::button("button primary", href(Screen::NewEvent, ""), "console.new_event")
}

pub(super) fn list(list: &EventList) -> Markup {
    let rows = list.events.iter().map(|event| {
        let name = view! { <a href=href(Screen::Event, &event.id)><bdi>{event.title.clone()}</bdi></a> };
        let facts = view! { <span>{parts::game_of(event)}</span> {parts::time(event.starts)} };
        parts::row(name.markup(), facts.markup(), vec![parts::phase(event, list.now)])
    });
    view! { <section class="module">{parts::rows(rows.collect(), "console.no_events")}</section> }.markup()
}
