//! `/play/versus/`: a match against bots, with its keys and its rules in short below it.

use brickfall_engine::Mode;
use leptos::prelude::*;

use super::pictures;
use crate::{
    env::t,
    islands::versus::{VersusKeys, VersusMatch},
};

pub(super) fn title() -> String {
    t("versus.title")
}

pub(super) fn main() -> AnyView {
    let rules =
        ["attack", "cancel", "meter", "target"].map(|rule| view! { <li>{t(&format!("versus.rule_{rule}"))}</li> });
    view! {
        <main id="main" class="play-page match-page" data-entry="versus">
            <h1 class="visually-hidden">{title()}</h1>
            <VersusMatch>{pictures::start(Mode::Versus.into(), false)}</VersusMatch>
            <aside class="left" aria-label=t("settings.keyboard_module")>
                <section class="module"><h2>{t("settings.keyboard_module")}</h2> <VersusKeys /></section>
            </aside>
            <aside class="right" aria-label=t("page.left")>
                <section class="module"><h2>{t("versus.rules")}</h2> <ul>{rules}</ul></section>
            </aside>
        </main>
    }
    .into_any()
}
