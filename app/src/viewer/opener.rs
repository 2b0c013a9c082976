//! The viewer's page: opening a replay from the link, the site, a picker or a drop.

use std::{cell::Cell, rc::Rc, sync::Arc};

use brickfall_engine::{Mode, replay::MAX_BYTES};
use js_sys::Uint8Array;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, File, HtmlInputElement, Response};

use super::{
    actions::Actions,
    deck::{Deck, Opened, Verdict},
    review::Review,
    stage::Stage,
    transport::Transport,
};
use crate::{
    browser::{dom, history, thinker::Thinker},
    env::{env, fill, t},
    model::{games, link, opening},
};

#[derive(Clone, Copy)]
struct Opener {
    opened: RwSignal<Option<Arc<Opened>>>,
    verdict: RwSignal<Verdict>,
    message: RwSignal<String>,
}

/// `file` is the page's own replay, below the site's root, and `player` is who played it.
#[component]
pub fn Viewer(file: Option<String>, player: Option<String>, modes: Vec<Mode>) -> impl IntoView {
    let opener =
        Opener { opened: RwSignal::new(None), verdict: RwSignal::new(Verdict::Thinking), message: RwSignal::default() };
    let loading = RwSignal::new(true);
    dom::after_hydration(move || {
        opener.take_drops();
        let review = opener.reviewer();
        let follow_link = move || {
            let (file, player, review) = (file.clone(), player.clone(), review.clone());
            dom::spawn(async move {
                match read_link(file, player).await {
                    Some(Ok(opened)) => {
                        review(&opened.bytes);
                        opener.message.set(String::new());
                        opener.opened.set(Some(Arc::new(opened)));
                    }
                    Some(Err(key)) => opener.refuse(key, &t("viewer.this_link")),
                    None => {}
                }
                loading.set(false);
            });
        };
        follow_link();
        dom::listen(&window(), "hashchange", move |_: Event| follow_link());
    });

    let replay = move || {
        let deck = Deck::new(opener.opened.get()?, opener.verdict, &modes);
        let parts = view! {
            <div class="theatre"><Stage deck /><Transport deck /></div>
            <Actions deck />
            <Review deck />
        };
        Some(parts.into_any())
    };
    let picker = NodeRef::<html::Input>::new();
    let picked = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        opener.take(input.files().and_then(|files| files.get(0)));
        input.set_value("");
    };
    view! {
        <p class="loading" hidden=move || !loading.get()>{t("viewer.loading")}</p>
        {replay}
        <section class="module opener" class:refused=move || !opener.message.with(String::is_empty) hidden=move || loading.get()>
            <h2>{t("viewer.open")}</h2>
            <p>{t("viewer.open_how")}</p>
            <button on:click=move |_| picker.get().iter().for_each(|picker| picker.click())>{t("viewer.choose")}</button>
            <input type="file" hidden node_ref=picker on:change=picked />
            <p class="error" role="alert">{move || opener.message.get()}</p>
        </section>
    }
}

impl Opener {
    /// Something that has the coach review a replay, and forgets any before it.
    fn reviewer(self) -> impl Fn(&[u8]) + Clone {
        let latest = Rc::new(Cell::new(0));
        let asked = Rc::clone(&latest);
        let coach = Thinker::new(move |question, answer| {
            if question == latest.get() {
                let findings = answer.and_then(|json| serde_json::from_str(&json).ok());
                self.verdict.set(findings.map_or(Verdict::Failed, Verdict::Found));
            }
        });
        move |replay| {
            asked.update(|question| question + 1);
            self.verdict.set(Verdict::Thinking);
            coach.ask(asked.get(), "review", replay, 0);
        }
    }

    /// The open replay stays, and may fill the window.
    fn refuse(self, reason: &str, file: &str) {
        self.message.set(fill(reason, &[("file", file)]));
        dom::soon(|| dom::find(".opener").iter().for_each(|opener| opener.scroll_into_view_with_bool(false)));
    }

    fn take_drops(self) {
        dom::listen(&window(), "dragover", |event: DragEvent| event.prevent_default());
        dom::listen(&window(), "drop", move |event: DragEvent| {
            event.prevent_default();
            self.take(event.data_transfer().and_then(|data| data.files()?.get(0)));
        });
    }

    /// A good file goes into the page's address, so that it survives a reload and can be shared.
    fn take(self, file: Option<File>) {
        let Some(file) = file else { return };
        dom::spawn(async move {
            // One byte over the limit is enough to refuse it by.
            let start = file.slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1).ok();
            let bytes = read(start.map(|start| start.array_buffer())).await.ok_or("viewer.unreadable");
            match bytes.and_then(|bytes| opening::open(&bytes).map(|_| bytes)) {
                Ok(bytes) => {
                    self.message.set(String::new());
                    _ = window().location().set_hash(&link::fragment(&bytes));
                }
                Err(key) => self.refuse(key, &file.name()),
            }
        });
    }
}

/// The replay that the page's address names, if it names one.
async fn read_link(file: Option<String>, player: Option<String>) -> Option<Result<Opened, &'static str>> {
    let (bytes, is_stored) = match (dom::fragment(link::REPLAY), dom::fragment(link::GAME)) {
        (Some(replay), _) => (link::decode(&replay).ok_or("viewer.cut_short"), false),
        (_, Some(id)) => (history::read(&id).and_then(|game| games::bytes(&game.replay)).ok_or("viewer.gone"), false),
        _ => (fetch(&file?).await.ok_or("viewer.unreachable"), true),
    };
    let (at, player) = (dom::fragment(link::AT).and_then(|at| at.parse().ok()), player.filter(|_| is_stored));
    Some(
        bytes.and_then(|bytes| Ok(Opened { timeline: Arc::new(opening::open(&bytes)?), bytes, at, is_stored, player })),
    )
}

async fn fetch(path: &str) -> Option<Vec<u8>> {
    let response: Response =
        dom::settle(window().fetch_with_str(&[&env().root, path].concat())).await?.unchecked_into();
    read(response.array_buffer().ok().filter(|_| response.ok())).await
}

async fn read(buffer: Option<js_sys::Promise>) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&dom::settle(buffer?).await?).to_vec())
}
