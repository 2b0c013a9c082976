//! What the console's pages are made of.

use brickfall_engine::Date;
use leptos::prelude::*;

use crate::{
    env::{fill, link, t},
    model::{
        console::Screen,
        event::{Event, Format},
    },
    pages::{
        html::{IntoMarkup, Markup},
        modes::mode_title,
    },
};

/// A player as a host sees them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub id: String,
    pub name: Option<String>,
    pub is_banned: bool,
    pub is_host: bool,
    pub is_locked: bool,
    /// The name was chosen before the site listed a word that it holds.
    pub is_refused: bool,
}

impl Person {
    pub fn new(id: String, name: Option<String>) -> Self {
        Self { id, name, ..Self::default() }
    }

    /// The start of the id tells players without a name apart.
    pub(super) fn shown(&self) -> String {
        let nameless = || fill("console.nameless", &[("id", self.id.get(..4).unwrap_or_default())]);
        self.name.clone().unwrap_or_else(nameless)
    }
}

pub(super) fn href(screen: Screen, id: &str) -> String {
    link(&screen.route(id))
}

/// A link to the player's page in the console.
pub(super) fn person(person: &Person) -> Markup {
    view! { <a href=href(Screen::Player, &person.id)><bdi>{person.shown()}</bdi></a> }.markup()
}

pub(super) fn marks(person: &Person) -> Markup {
    let marks = [
        (person.is_host, "mark", "console.is_host"),
        (person.is_banned, "mark alarm", "console.is_banned"),
        (person.is_locked, "mark", "console.is_locked"),
        (person.is_refused, "mark alarm", "console.is_refused"),
    ];
    let marks =
        marks.into_iter().filter(|mark| mark.0).map(|(_, class, key)| view! { <span class=class>{t(key)}</span> });
    view! { <span class="marks">{marks.collect_view()}</span> }.markup()
}

pub(super) fn phase(event: &Event, now: i64) -> Markup {
    let phase = event.phase(now).name();
    view! { <span class="mark" data-phase=phase>{t(&format!("console.phase_{phase}"))}</span> }.markup()
}

/// What is played in an event.
pub(super) fn game_of(event: &Event) -> String {
    match event.format {
        Format::Board => event.variant().map(mode_title).unwrap_or_default(),
        Format::KnockOut { first_to, .. } => fill("console.knock_out", &[("count", &first_to.to_string())]),
    }
}

/// A moment as the value of a `datetime-local` field.
pub fn utc_minute(moment: i64) -> String {
    let minute = moment / 60_000 % (24 * 60);
    format!("{}T{:02}:{:02}", Date::from_unix_millis(moment.unsigned_abs()), minute / 60, minute % 60)
}

pub(super) fn time(moment: i64) -> Markup {
    let utc = utc_minute(moment);
    let shown = utc.replace('T', " ") + " UTC";
    view! { <time datetime=format!("{utc}Z")>{shown}</time> }.markup()
}

pub(super) fn button(class: &'static str, href: String, key: &str) -> Markup {
    view! { <a class=class href=href>{t(key)}</a> }.markup()
}

/// A button that acts at once, for what destroys nothing. It sends one field.
pub(super) fn act(action: String, key: &str, (name, value): (&'static str, &str)) -> Markup {
    view! { <form method="post" action=action><button name=name value=value.to_owned()>{t(key)}</button></form> }
        .markup()
}

pub(super) fn section(heading: String, inside: Markup) -> Markup {
    view! { <section class="module"><h2>{heading}</h2> {inside}</section> }.markup()
}

/// One row of a list: what it is, facts about it, and what can be done with it.
pub(super) fn row(name: Markup, facts: Markup, actions: Vec<Markup>) -> Markup {
    view! { <li><div class="what">{name}</div> <div class="facts">{facts}</div> <div class="acts">{actions}</div></li> }
        .markup()
}

/// `empty` is the key of what stands in place of no rows.
pub(super) fn rows(rows: Vec<Markup>, empty: &str) -> Markup {
    if rows.is_empty() {
        return view! { <p class="empty">{t(empty)}</p> }.markup();
    }
    view! { <ul class="rows">{rows}</ul> }.markup()
}
