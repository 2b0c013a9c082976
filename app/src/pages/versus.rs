//! `/play/versus/`: a match against bots, with its keys and its rules in short below it.

use brickfall_engine::Mode;
use leptos::prelude::*;

use super::{
    Layout,
    html::{IntoMarkup, Markup},
    pictures,
};
use crate::{
    env::{link, t},
    islands::versus::{VersusKeys, VersusMatch},
    model::route::Route,
};

pub(super) fn title() -> String {
    t("versus.title")
}

pub(super) fn main(layout: &Layout) -> Markup {
    view! {
        <main id="main" class="play-page match-page" data-entry="versus">
            <h1 class="visually-hidden">{title()}</h1>
            <VersusMatch>{pictures::start(Mode::Versus.into(), false)}</VersusMatch>
            {modules(layout.is_live.then(against_people))}
        </main>
    }
    .markup()
}

/// What stands below any match. `first` comes before the rules.
pub(super) fn modules(first: Option<Markup>) -> Markup {
    let rules =
        ["attack", "cancel", "meter", "target"].map(|rule| view! { <li>{t(&format!("versus.rule_{rule}"))}</li> });
    view! {
        <aside class="left" aria-label=t("settings.keyboard_module")>
            <section class="module"><h2>{t("settings.keyboard_module")}</h2> <VersusKeys /></section>
        </aside>
        <aside class="right" aria-label=t("page.left")>
            {first}
            <section class="module"><h2>{t("versus.rules")}</h2> <ul>{rules}</ul></section>
        </aside>
    }
    .markup()
}

fn against_people() -> Markup {
    view! {
        <section class="module">
            <h2>{t("hub.title")}</h2>
            <p>{t("hub.about")}</p>
            <a class="button" href=link(&Route::Rooms)>{t("hub.from_bots")}</a>
        </section>
    }
    .markup()
}
