//! This browser's games, for a viewer that has none open.

use std::cmp::Reverse;

use leptos::prelude::*;

use crate::{
    browser::{reactive::on_mount, storage::store},
    env::{fill, t},
    model::variant::Variant,
    scores::{Listing, ScoreList},
};

/// A list for each of `modes` that has been played, the last one played first.
#[component]
pub(super) fn OwnGames(modes: Vec<Variant>) -> impl IntoView {
    let played = RwSignal::new(Vec::new());
    on_mount(move || {
        let last_ended = |mode| Some((store().history(mode).latest().first()?.1.ended, mode));
        let mut found: Vec<_> = modes.into_iter().filter_map(last_ended).collect();
        found.sort_by_key(|&(ended, _)| Reverse(ended));
        played.set(found);
    });
    let list = |(_, mode): (u64, Variant)| {
        let heading = fill("viewer.own_games", &[("mode", &t(&format!("mode.{}.title", mode.name())))]);
        view! { <section class="module"><h2>{heading}</h2><ScoreList mode listing=Listing::Yours top=Vec::new() /></section> }
    };
    view! { <div class="own-games">{move || played.get().into_iter().map(list).collect_view()}</div> }
}
