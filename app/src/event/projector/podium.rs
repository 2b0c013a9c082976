//! The end of an event.

use leptos::prelude::*;

use super::rows::cells;
use crate::{
    env::{fill, t},
    event::watch::Watch,
    model::projector::podium::{Podium, Step},
};

/// The podium, and the places that follow it.
#[component]
pub(super) fn Finish(watch: Watch) -> impl IntoView {
    let podium = Memo::new(move |_| Podium::of(&watch.view.read().places));
    let step = move |Step { first, names, others }: Step| {
        let names = names.into_iter().map(named).collect_view();
        let others =
            (others > 0).then(|| view! { <li>{fill("projector.others", &[("count", &others.to_string())])}</li> });
        view! {
            <li data-rank=first.rank.to_string()>
                <ul>{names} {others}</ul>
                <p class="step"><span>{first.rank.to_string()}</span> <b>{watch.view.read_untracked().event.result(&first)}</b></p>
            </li>
        }
    };
    move || {
        let Podium { steps, next } = podium.get();
        if steps.is_empty() {
            return view! { <section class="notice"><h2>{t("projector.nobody")}</h2></section> }.into_any();
        }
        let row = |place| view! { <li>{cells(watch, place, String::new)}</li> };
        view! {
            <ol class="podium">{steps.into_iter().map(step).collect_view()}</ol>
            {(!next.is_empty()).then(|| view! { <ol class="rows">{next.into_iter().map(row).collect_view()}</ol> })}
        }
        .into_any()
    }
}

/// A long word is set smaller, so that it is not broken.
fn named(name: String) -> impl IntoView {
    let is_long = name.split_whitespace().any(|word| word.chars().count() > 8);
    view! { <li class:long=is_long><bdi>{name}</bdi></li> }
}
