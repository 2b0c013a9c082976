//! The first places, as rows that slide when a result arrives.

use leptos::prelude::*;

use crate::{
    browser::{clock, reactive::effect},
    env::{env, fill, t},
    event::watch::Watch,
    model::{
        event::{Phase, Place},
        projector::rows::{Mark, Row, Rows},
    },
};

pub(super) fn follow(watch: Watch) -> RwSignal<Rows> {
    let rows = RwSignal::new(watch.view.with_untracked(|view| Rows::new(view.event.ranking(), view.places.clone())));
    effect(move || rows.write().take(&watch.view.read().places, clock::tick()));
    rows
}

#[component]
pub(super) fn Leaders(watch: Watch, rows: RwSignal<Rows>) -> impl IntoView {
    // A row with another key is a new element, and so plays its animation.
    let key =
        |Row { place, line, .. }: &Row| (*line, place.rank, place.value, place.player.clone(), place.name.clone());
    let row = move |Row { place, line, from }: Row| {
        let (player, rank) = (place.player.clone(), place.rank.to_string());
        let mark = move || match rows.read().mark(&player) {
            Some(Mark::New) => t("projector.new"),
            Some(Mark::Up(ranks)) => fill("projector.up", &[("count", &ranks.to_string())]),
            Some(Mark::Better) => t("projector.better"),
            None => String::new(),
        };
        let distance = (from != line).then(|| (from as i32 - line as i32).to_string());
        view! {
            <li class=(from > line).then_some("rises") data-rank=rank style=("--from", distance)>
                {cells(watch, place, mark)}
            </li>
        }
    };
    let is_empty = move || rows.read().shown.is_empty();
    view! {
        <ol class="rows" hidden=is_empty><For each=move || rows.read().shown.clone() key children=row /></ol>
        <section class="notice" hidden=move || !is_empty()><Rules watch /></section>
    }
    .into_any()
}

pub(super) fn cells(watch: Watch, place: Place, mark: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    let (result, mark) = (watch.view.read_untracked().event.result(&place), Signal::derive(mark));
    view! {
        <span class="rank">{place.rank.to_string()}</span>
        <bdi>{place.name}</bdi>
        <span class="mark" hidden=move || mark.read().is_empty()>{mark}</span>
        <b>{result}</b>
    }
    .into_any()
}

/// What the room reads until the first result.
#[component]
fn Rules(watch: Watch) -> impl IntoView {
    let rules = Memo::new(move |_| watch.view.read().event.rules(&env().text));
    let heading = watch.words(|view, now, text| {
        text.get(if view.event.phase(now) == Phase::Coming { "projector.get_ready" } else { "projector.no_results" })
    });
    view! {
        <h2>{heading}</h2>
        <ul>{move || rules.get().into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view()}</ul>
    }
}

/// The results that have just arrived below the rows.
#[component]
pub(super) fn Latest(watch: Watch, rows: RwSignal<Rows>) -> impl IntoView {
    let latest = Memo::new(move |_| rows.read().further_down());
    let item = move |place| view! { <li>{cells(watch, place, String::new)}</li> };
    view! { <ul class="latest">{move || latest.get().into_iter().map(item).collect_view()}</ul> }
}
