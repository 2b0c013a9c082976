//! The board editor. Its draft stands in the page's address, so a reload keeps it.

mod canvas;
mod desk;
mod exchange;
mod fields;
mod palette;
mod posed;
mod solving;

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

pub use self::posed::{InPage, poster};
use self::{
    canvas::Canvas,
    desk::Desk,
    exchange::{Open, Share},
    fields::{Bricks, Goal},
    palette::{Brushes, Tools},
    solving::{Actions, Solving},
};
use crate::{
    board::{Hold, Next},
    browser::{dom, listener::on_window},
    env::t,
    learn::{Stage, StageKeys, address},
    model::editor::history::History,
};

/// `zen` is the path of the site's page for Zen, if it has one.
#[component]
pub fn Editor(zen: Option<String>) -> impl IntoView {
    let desk = Desk::new();
    address::follow(move || desk.follow_address());
    let shown = move || match desk.is_playing.get()? {
        true => Some(view! { <Trial desk /> }.into_any()),
        false => Some(view! { <Bench desk zen=zen.clone() /> }.into_any()),
    };
    view! { {shown} }
}

#[component]
fn Bench(desk: Desk, zen: Option<String>) -> impl IntoView {
    on_window(ev::keydown, move |event| undo_by_keys(desk, &event));
    let board = desk.board;
    view! {
        <div class="editor">
            <h1>{t("editor.title")}</h1>
            <p class="error" role="alert">{move || desk.bad_link.get().map(t)}</p>
            <div class=move || format!("sketch cols-10 rows-{}", desk.rows.get())>
                <Brushes desk />
                <Canvas desk />
                <div class="trays"><Hold board /><Next board /></div>
                <Tools desk />
            </div>
            <section class="module task-form">
                <Actions desk />
                <Solving desk />
                <Bricks desk />
                <Goal desk />
            </section>
            <section class="module in-and-out"><Open desk /><Share desk zen /></section>
            <section class="module how"><h2>{t("editor.keys")}</h2><p>{t("editor.how")}</p><p id="editor-keys">{t("editor.how_keys")}</p></section>
        </div>
    }
    .into_any()
}

/// The draft, played as a puzzle.
#[component]
fn Trial(desk: Desk) -> impl IntoView {
    let exercise = Memo::new(move |_| desk.exercise());
    view! {
        <div class="task is-trial">
            <div class="first-screen">
                <div class="brief">
                    <header>
                        <h1>{t("editor.trial")}</h1>
                        <button on:click=move |_| desk.edit()>{t("editor.back")}</button>
                    </header>
                </div>
                <div class="holder"><Stage exercise on_report=move |report| desk.hear(report) onward=t("editor.back") /></div>
            </div>
            <aside><StageKeys /></aside>
        </div>
    }
    .into_any()
}

/// A text field has its own undo.
fn undo_by_keys(desk: Desk, event: &KeyboardEvent) {
    if !(event.ctrl_key() || event.meta_key()) || dom::is_within(event, "input,dialog") {
        return;
    }
    let step: fn(&mut History) = match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) => History::undo,
        ("z", true) | ("y", false) => History::redo,
        _ => return,
    };
    event.prevent_default();
    desk.update(step);
}
