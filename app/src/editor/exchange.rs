//! Boards coming in and going out: as a fumen, as a link, or as a game of Zen.

use brickfall_engine::fumen::{self, Page};
use leptos::prelude::*;
use web_sys::Event;

use super::desk::Desk;
use crate::{
    browser::{clock, dom, preferences, reactive::effect},
    env::{env, fill, link, t},
    model::{
        editor::{self, import::Import},
        puzzle_link, replay_link,
        route::Route,
    },
    widgets::share::{SharedText, Sharing},
};

#[component]
pub(super) fn Open(desk: Desk) -> impl IntoView {
    let (page, mistake) = (RwSignal::new(0), RwSignal::new(None));
    let count = move || desk.import.read().as_ref().map_or(0, |import| import.pages().len());
    let open = move |wanted: usize| {
        page.set(wanted.min(untrack(count).saturating_sub(1)));
        if let Some(import) = desk.import.get_untracked() {
            desk.change(|draft| import.open(page.get_untracked(), draft));
        }
    };
    let pasted = move |event: Event| {
        let text = event_target_value(&event);
        let read = (!text.trim().is_empty()).then(|| Import::read(&text)).transpose();
        mistake.set(read.as_ref().err().copied());
        desk.import.set(read.ok().flatten());
        open(0);
    };
    let turned = move |event: Event| open(event_target_value(&event).parse().unwrap_or(1_usize).saturating_sub(1));
    let remark = move || {
        let import = desk.import.read();
        let (import, page) = (import.as_ref()?, page.get());
        let comment = &import.pages().get(page)?.comment;
        Some(if import.is_cut(page) { t("editor.cut") } else { comment.clone() })
    };
    view! {
        <h2>{t("editor.exchange")}</h2>
        <label class="paste">
            {t("boards.import")}
            <input placeholder="v115@…" spellcheck="false" autocomplete="off" autocapitalize="off" on:input=pasted />
        </label>
        <p class="error" role="alert">{move || mistake.get().map(t)}</p>
        <label class="page-number" hidden=move || { count() < 2 }>
            {move || fill("boards.page", &[("count", &count().to_string())])}
            <input type="number" min="1" max=move || count().to_string() prop:value=move || desk.import.with(|_| "1") on:input=turned />
        </label>
        <p class="remark">{remark}</p>
    }
    .into_any()
}

#[component]
pub(super) fn Share(desk: Desk, zen: Option<String>) -> impl IntoView {
    let shared = Sharing::default();
    // What was offered is no longer this board.
    effect(move || desk.draft.with(|_| shared.clear(String::new())));
    let as_link = move |_| {
        let draft = desk.draft.get_untracked();
        let (route, remark) = match draft.check() {
            Ok(_) => (Route::Puzzles, "editor.link_plays"),
            Err(_) => (Route::Editor, "editor.link_edits"),
        };
        shared.offer(dom::absolute(&(link(&route) + &puzzle_link::fragment(&draft))), t(remark));
    };
    let as_fumen =
        move |_| shared.offer_board(fumen::encode(&[Page::of_start(&desk.draft.get_untracked().start)]).ok());
    let practise = move |path: &str| {
        let game = editor::zen(&desk.draft.get_untracked(), preferences::current().handling(), clock::unix());
        let Some(game) = game else { return shared.clear(t("puzzle_link.no_room")) };
        // Whoever came from Zen has brought its options.
        let options = window().location().search().unwrap_or_default();
        _ = window()
            .location()
            .assign(&[env().home.as_str(), path, &options, &replay_link::fragment(&game.to_bytes())].concat());
    };
    view! {
        <div class="buttons">
            <button on:click=as_link>{t("editor.share_link")}</button>
            <button on:click=as_fumen>{t("editor.share_fumen")}</button>
            {zen.map(|path| view! { <button on:click=move |_| practise(&path)>{t("boards.practise")}</button> })}
        </div>
        <SharedText shared />
    }
    .into_any()
}
