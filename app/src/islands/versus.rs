//! All that the match page needs at once.

use leptos::prelude::*;

use crate::{model::input::control::Control, scores::Upkeep, versus::Arena, widgets::keys::AllKeys};

/// It has the page's upkeep too, so that a match needs no second entry.
#[island]
pub fn VersusMatch(children: Children) -> impl IntoView {
    view! { <Arena children /> <Upkeep /> }
}

#[island]
pub fn VersusKeys() -> impl IntoView {
    view! { <AllKeys own=&[Control::Target] /> }
}
