//! The modules for racing a replay and for taking a board to the editor. Their code loads when they are used.

use brickfall_engine::Goal;
use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{
    env::t,
    islands::extras::{RaceRival, ZenToEditor},
    model::variant::Variant,
};

/// The tables of the catalogue that the wasm reads for a mode's module.
pub(super) fn tables(mode: Variant) -> &'static [&'static str] {
    match mode.options() {
        options if options.race => &["race"],
        options if options.goal == Goal::Zen || mode.is_custom() => &["options"],
        _ => &[],
    }
}

pub(super) fn module(mode: Variant) -> Option<Markup> {
    match mode.options() {
        options if options.race => Some(race(mode)),
        options if options.goal == Goal::Zen => Some(boards()),
        _ => None,
    }
}

fn race(mode: Variant) -> Markup {
    view! { <div data-entry="extras" data-lazy="rival"><RaceRival mode=mode.id().to_owned() /></div> }.markup()
}

fn boards() -> Markup {
    view! {
        <section class="module practice">
            <h2>{t("editor.title")}</h2>
            <p>{t("boards.about")}</p>
            <button data-open="boards">{t("boards.open")}</button>
        </section>
        <div data-entry="extras" data-lazy="boards"><ZenToEditor /></div>
    }
    .markup()
}
