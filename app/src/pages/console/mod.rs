//! The host's console. Its pages are plain forms; `console.js` only puts their times into the reader's zone.

mod bracket;
mod event;
mod events;
mod fields;
mod log;
mod parts;
mod plan;
mod player;
mod players;
mod question;
mod rooms;
mod welcome;

use brickfall_live::protocol::Listing;
use leptos::prelude::*;

use self::parts::href;
pub use self::{
    event::{EntrantRow, EventSheet},
    events::EventList,
    fields::Fields,
    log::{Log, LogLine},
    parts::{Person, utc_minute},
    plan::PlanForm,
    player::{GameRow, MatchRow, PlayerSheet},
    players::Search,
    question::Question,
    welcome::Welcome,
};
use super::{
    Layout,
    html::{IntoMarkup, Markup},
};
use crate::{env::t, model::console::Screen};

pub struct Console {
    pub view: View,
    /// What the host has just done.
    pub done: Option<LogLine>,
    /// The key of the reason why the form was refused.
    pub refusal: Option<String>,
}

pub enum View {
    Events(EventList),
    Plan(PlanForm),
    Event(EventSheet),
    Players(Search),
    Player(PlayerSheet),
    /// The public ones.
    Rooms(Vec<Listing>),
    Log(Log),
    Question(Question),
    /// Where a link that makes a host leads. Its reader need not be one yet.
    Welcome(Welcome),
    /// A form was turned away before anyone read it.
    Refused,
}

impl View {
    /// The tab that it belongs under. One that anybody may see has no tabs.
    fn tab(&self) -> Option<Screen> {
        match self {
            Self::Events(_) | Self::Plan(_) | Self::Event(_) => Some(Screen::Events),
            Self::Players(_) | Self::Player(_) => Some(Screen::Players),
            Self::Rooms(_) => Some(Screen::Rooms),
            Self::Log(_) => Some(Screen::Log),
            Self::Question(question) => Some(question.tab),
            Self::Welcome(_) | Self::Refused => None,
        }
    }
}

pub(super) fn title(console: &Console) -> String {
    match &console.view {
        View::Events(_) => t("console.events"),
        View::Plan(form) => t(if form.event.is_some() { "console.edit_event" } else { "console.new_event" }),
        View::Event(sheet) => sheet.event.title.clone(),
        View::Players(_) => t("console.players"),
        View::Player(sheet) => sheet.player.shown(),
        View::Rooms(_) => t("console.rooms"),
        View::Log(_) => t("console.log"),
        View::Question(question) => question.title(),
        View::Welcome(welcome) => welcome.title(),
        View::Refused => t("console.refused"),
    }
}

pub(super) fn main(layout: &Layout, console: &Console) -> Markup {
    let (beside_title, content) = match &console.view {
        View::Events(list) => (Some(events::new_button()), events::list(list)),
        View::Plan(form) => (None, plan::form(form, layout.is_live)),
        View::Event(sheet) => (Some(parts::phase(&sheet.event, sheet.now)), event::sheet(sheet)),
        View::Players(search) => (None, players::search(search)),
        View::Player(sheet) => (Some(parts::marks(&sheet.player)), player::sheet(sheet)),
        View::Rooms(listings) => (None, rooms::list(listings)),
        View::Log(log) => (None, log::page(log)),
        View::Question(question) => (None, question.form()),
        View::Welcome(welcome) => (None, welcome.form()),
        View::Refused => (None, view! { <a class="button" href="">{t("page.try_again")}</a> }.markup()),
    };
    let done = console.done.as_ref().map(|line| view! { <p class="done" role="status">{log::what(line)}</p> });
    let refusal = console.refusal.as_ref().map(|key| view! { <p class="refusal" role="alert">{t(key)}</p> });
    view! {
        <main id="main" class="page board console">
            {console.view.tab().map(|current| tabs(layout, current))}
            <div class="heading"><h1><bdi>{title(console)}</bdi></h1> {beside_title}</div>
            {done}
            {refusal}
            {content}
        </main>
    }
    .markup()
}

fn tabs(layout: &Layout, current: Screen) -> Markup {
    let tabs = [
        (Screen::Events, "console.events"),
        (Screen::Players, "console.players"),
        (Screen::Rooms, "console.rooms"),
        (Screen::Log, "console.log"),
    ];
    let tabs = tabs.into_iter().filter(|&(tab, _)| layout.is_live || tab != Screen::Rooms).map(|(tab, key)| {
        view! { <a href=href(tab, "") aria-current=(tab == current).then_some("true")>{t(key)}</a> }
    });
    view! { <nav class="tabs periods" aria-label=t("console.link")>{tabs.collect_view()}</nav> }.markup()
}
