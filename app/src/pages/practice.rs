//! The modules for racing a replay and for exchanging boards. Their code loads when they are used.

use brickfall_engine::{Goal, Mode};
use leptos::prelude::*;

use crate::{
    env::t,
    islands::extras::{BoardExchange, RaceRival},
    model::link,
};

/// The tables of the catalogue that the wasm reads for a mode's module.
pub(super) fn tables(mode: Mode) -> &'static [&'static str] {
    match mode.options() {
        options if options.race => &["race"],
        options if options.goal == Goal::Zen => &["boards"],
        _ => &[],
    }
}

pub(super) fn module(mode: Mode) -> Option<AnyView> {
    match mode.options() {
        options if options.race => Some(race(mode)),
        options if options.goal == Goal::Zen => Some(boards()),
        _ => None,
    }
}

fn race(mode: Mode) -> AnyView {
    view! {
        <div id="rival" data-entry="extras" data-lazy=link::RIVAL><RaceRival mode=mode.name().to_owned() /></div>
        <section class="module practice race">
            <h2>{t("race.title")}</h2>
            <p role="status">{t("race.about")}</p>
            <button data-open="rival">{t("race.my_best")}</button>
        </section>
    }
    .into_any()
}

fn boards() -> AnyView {
    view! {
        <section class="module practice">
            <h2>{t("boards.title")}</h2>
            <p>{t("boards.about")}</p>
            <button data-open="boards">{t("boards.open")}</button>
        </section>
        <div data-entry="extras" data-lazy="">
            <dialog id="boards" aria-labelledby="boards-title">
                <form method="dialog">
                    <h2 id="boards-title">{t("boards.title")}</h2>
                    <button>{t("settings.done")}</button>
                </form>
                <BoardExchange />
            </dialog>
        </div>
    }
    .into_any()
}
