//! The ways into live play: a new room, a quick match, a code, and the public rooms.

mod public_rooms;

use brickfall_live::protocol::Code;
use leptos::{ev, html, prelude::*};
use serde::Deserialize;
use web_sys::SubmitEvent;

use self::public_rooms::PublicRooms;
use super::go_to;
use crate::{
    browser::{
        http,
        listener::on_window,
        reactive::{on_mount, spawn},
    },
    env::{env, link, t},
    model::{failure::Failure, live::invitation, route::Route},
    widgets::paragraph::Paragraph,
};

#[derive(Deserialize)]
struct Created {
    code: Code,
}

#[component]
pub fn Hub() -> impl IntoView {
    // Until the wasm runs, a press would be lost.
    let is_asleep = RwSignal::new(true);
    on_mount(move || is_asleep.set(false));
    view! {
        <div class="ways-in">
            <Create is_asleep />
            <section class="sheet">
                <h2>{t("hub.quick_title")}</h2>
                <p>{t("hub.quick_about")}</p>
                <div class="entry">
                    <a class="button primary" href=link(&Route::Quick)>{t("hub.quick")}</a>
                    <a href=link(&Route::Ladder)>{t("hub.ladder")}</a>
                </div>
            </section>
            <Join is_asleep />
        </div>
        <PublicRooms />
    }
    .into_any()
}

#[component]
fn Create(is_asleep: RwSignal<bool>) -> impl IntoView {
    let (is_busy, error) = (RwSignal::new(false), RwSignal::new(String::new()));
    // Back from the room may bring this page as it was left.
    on_window(ev::pageshow, move |_| is_busy.set(false));
    let create = move |_| {
        if is_busy.get_untracked() {
            return;
        }
        is_busy.set(true);
        error.set(String::new());
        spawn(async move {
            let complaint = match http::send("POST", "rooms", &serde_json::Map::new()).await {
                Ok(Created { code }) => return go_to(&Route::Room(code.to_string())),
                Err(Failure::Later) => t("hub.create_failed"),
                Err(refusal) => refusal.message(&env().text),
            };
            error.try_set(complaint);
            is_busy.try_set(false);
        });
    };
    view! {
        <section class="sheet">
            <h2>{t("hub.create_title")}</h2>
            <p>{t("hub.create_about")}</p>
            <div class="entry">
                <button class="primary" disabled=is_asleep aria-disabled=move || is_busy.get().to_string() on:click=create>
                    {t("hub.create")}
                </button>
                <div role="alert"><Paragraph class="error" text=error /></div>
            </div>
        </section>
    }
    .into_any()
}

#[component]
fn Join(is_asleep: RwSignal<bool>) -> impl IntoView {
    let (field, error) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        match invitation::read(&field.get_untracked().map(|field| field.value()).unwrap_or_default()) {
            Ok(code) => go_to(&Route::Room(code.to_string())),
            Err(key) => error.set(t(key)),
        }
    };
    view! {
        <section class="sheet">
            <h2>{t("hub.join_title")}</h2>
            <p>{t("hub.join_about")}</p>
            <form class="entry" on:submit=join>
                <input
                    name="code"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    enterkeyhint="go"
                    aria-label=t("hub.code")
                    aria-invalid=move || (!error.read().is_empty()).to_string()
                    placeholder=t("hub.code")
                    node_ref=field
                    on:input=move |_| error.set(String::new())
                />
                <button disabled=is_asleep>{t("hub.join")}</button>
                <div role="alert"><Paragraph class="error" text=error /></div>
            </form>
        </section>
    }
    .into_any()
}
