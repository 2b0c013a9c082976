//! The viewer's page: opening a replay from the link, the site, a picker or a drop.

use std::sync::Arc;

use brickfall_engine::versus::MAX_MATCH_BYTES;
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::{Event, File, HtmlInputElement};

use super::{
    actions::Actions,
    figures::GameFigures,
    open_replay::{CheckedReplay, OpenReplay, Verdict},
    own_games::OwnGames,
    review::Review,
    stage::Stage,
    standings::RoundBar,
    transport::Transport,
};
use crate::{
    browser::{
        coach::CoachWorker,
        dom, http,
        listener::on_window,
        reactive::{on_mount, soon, spawn},
        storage::store,
    },
    env::{fill, t},
    model::{replay::recording::Recording, replay_link, scores::games, variant::Variant},
};

#[derive(Clone, Copy, Default)]
struct Opener {
    opened: RwSignal<Option<Arc<CheckedReplay>>>,
    message: RwSignal<String>,
    section: NodeRef<html::Section>,
}

/// `file` is the page's own replay, below the site's root, and `player` is who played it.
#[component]
pub fn Viewer(file: Option<String>, player: Option<String>, modes: Vec<Variant>) -> impl IntoView {
    let (opener, loading) = (Opener::default(), RwSignal::new(true));
    let follow_link = move || {
        let (file, player) = (file.clone(), player.clone());
        spawn(async move {
            match read_link(file, player).await.transpose() {
                Ok(opened) => {
                    // It was chosen on this page, perhaps far below where it will play.
                    if opened.is_some() && !loading.get_untracked() {
                        window().scroll_to_with_x_and_y(0.0, 0.0);
                    }
                    opener.message.set(String::new());
                    opener.opened.set(opened.map(Arc::new));
                }
                Err(key) => opener.refuse(key, &t("viewer.this_link")),
            }
            loading.set(false);
        });
    };
    on_mount(follow_link.clone());
    on_window(ev::hashchange, move |_| follow_link());
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, move |event| {
        event.prevent_default();
        opener.take(event.data_transfer().and_then(|data| data.files()?.get(0)));
    });
    let (verdict, coach) = reviewer();

    let all_modes = modes.clone();
    let is_empty = Memo::new(move |_| !loading.get() && opener.opened.read().is_none());
    let replay = move || {
        let replay = OpenReplay::new(opener.opened.get()?, verdict, &modes);
        verdict.set(Verdict::Thinking);
        let parts = view! {
            <div class="theatre" node_ref=replay.theatre><RoundBar replay /><Stage replay /><Transport replay /></div>
            <Actions replay />
            <GameFigures replay />
            <Review replay coach />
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
        <section class="module opener" class:refused=move || !opener.message.with(String::is_empty) hidden=move || loading.get() node_ref=opener.section>
            <h2>{t("viewer.open")}</h2>
            <p>{t("viewer.open_how")}</p>
            <button on:click=move |_| picker.get().iter().for_each(|picker| picker.click())>{t("viewer.choose")}</button>
            <input type="file" hidden node_ref=picker on:change=picked />
            <p class="error" role="alert">{move || opener.message.get()}</p>
        </section>
        <Show when=move || is_empty.get()><OwnGames modes=all_modes.clone() /></Show>
    }
}

/// The coach's verdict on the last game that it was given, and the way to give it one.
fn reviewer() -> (RwSignal<Verdict>, Callback<Vec<u8>>) {
    let (verdict, latest) = (RwSignal::new(Verdict::Thinking), StoredValue::new(0));
    let coach = CoachWorker::new(move |question, answer| {
        if question == latest.get_value() {
            let findings = answer.and_then(|json| serde_json::from_str(&json).ok());
            verdict.set(findings.map_or(Verdict::Failed, Verdict::Found));
        }
    });
    let ask = move |file: Vec<u8>| {
        *latest.write_value() += 1;
        verdict.set(Verdict::Thinking);
        coach.ask(latest.get_value(), "review", &file, 0);
    };
    (verdict, Callback::new(ask))
}

impl Opener {
    /// Any open replay stays, and may fill the window, so the message is scrolled to.
    fn refuse(self, reason: &str, file: &str) {
        self.message.set(fill(reason, &[("file", file)]));
        soon(move || self.section.get_untracked().iter().for_each(|section| section.scroll_into_view_with_bool(false)));
    }

    fn take(self, file: Option<File>) {
        let Some(file) = file else { return };
        spawn(async move {
            // One byte over the limit is enough to refuse it by.
            let start = file.slice_with_i32_and_i32(0, MAX_MATCH_BYTES as i32 + 1).ok();
            let bytes = async { dom::bytes(start?.array_buffer()).await }.await.ok_or("viewer.unreadable");
            match bytes.and_then(Recording::open) {
                Ok(recording) => self.show(recording),
                Err(key) => self.refuse(key, &file.name()),
            }
        });
    }

    /// A file goes into the page's address if it fits, so that it survives a reload and can be shared.
    fn show(self, recording: Recording) {
        self.message.set(String::new());
        if replay_link::can_carry(&recording.bytes) {
            _ = window().location().set_hash(&replay_link::fragment(&recording.bytes));
            return;
        }
        _ = window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some("#")));
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let focus = recording.focus(None, None);
        self.opened.set(Some(Arc::new(CheckedReplay { recording, focus, at: None, is_stored: false, player: None })));
    }
}

/// The replay that the page's address names, if it names one.
async fn read_link(file: Option<String>, player: Option<String>) -> Option<Result<CheckedReplay, &'static str>> {
    let (bytes, is_stored) = match (dom::fragment(replay_link::REPLAY), dom::fragment(replay_link::GAME)) {
        (Some(replay), _) => (replay_link::decode(&replay).ok_or("viewer.cut_short"), false),
        (_, Some(id)) => {
            (store().finished_game(&id).and_then(|game| games::bytes(&game.replay)).ok_or("viewer.gone"), false)
        }
        _ => (http::bytes(&file?).await.ok_or("viewer.unreachable"), true),
    };
    let (at, player) = (dom::fragment(replay_link::AT).and_then(|at| at.parse().ok()), player.filter(|_| is_stored));
    let number = |name| dom::fragment(name)?.parse().ok();
    Some(bytes.and_then(Recording::open).map(|recording| {
        let focus = recording.focus(number(replay_link::ROUND), number(replay_link::SEAT));
        CheckedReplay { recording, focus, at, is_stored, player }
    }))
}
