//! `/scores/event/ID/`, an event's standings, and the same for a projector.

use brickfall_live::protocol::Code;
use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{
    env::fill,
    islands::event::{EventProjector, EventStandings},
    model::event::EventView,
};

/// The tables of the catalogue that the wasm reads on these pages.
pub(super) const TABLES: [&str; 5] = ["event", "bracket", "board", "standings", "projector"];

pub struct Standings {
    pub view: EventView,
    /// The visitor may open the projector.
    pub is_host: bool,
}

pub struct Projector {
    pub view: EventView,
    pub code: Code,
}

pub(super) fn title(view: &EventView) -> String {
    fill("standings.title", &[("event", &view.event.title)])
}

pub(super) fn main(Standings { view, is_host }: &Standings) -> Markup {
    let (first, is_host) = (view.clone(), *is_host);
    view! { <main id="main" class="page board standings-page" data-entry="event"><EventStandings first is_host /></main> }
        .markup()
}

/// It stands without the site's header and footer.
pub(super) fn projector(Projector { view, code }: &Projector) -> Markup {
    let (first, code) = (view.clone(), code.to_string());
    view! { <main id="main" class="projector" data-entry="event"><EventProjector first code /></main> }.markup()
}
