//! The field that leads from a code to its event.

use brickfall_live::protocol::Code;
use leptos::{html, prelude::*};
use web_sys::SubmitEvent;

use crate::{
    browser::{
        http,
        reactive::{on_mount, spawn},
    },
    env::{env, t},
    model::{
        event::{Entering, Event, invitation},
        failure::Failure,
    },
    widgets::paragraph::Paragraph,
};

#[component]
pub fn CodeForm() -> impl IntoView {
    let (field, error) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    // Until the wasm runs, a press would be lost.
    let is_asleep = RwSignal::new(true);
    on_mount(move || is_asleep.set(false));
    let find = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(code) = field.get_untracked().and_then(|field| Code::parse(&field.value())) else {
            return error.set(t("event.bad_code"));
        };
        spawn(async move {
            let code = code.to_string();
            match http::send::<Event>("POST", "events/find", &Entering { code: Some(code.clone()) }).await {
                Ok(event) => _ = window().location().set_href(&(env().home.clone() + &invitation(&event.id, &code))),
                Err(Failure::Later) => _ = error.try_set(t("event.unreachable")),
                Err(_) => _ = error.try_set(t("event.unknown_code")),
            }
        });
    };
    view! {
        <form class="event-code" on:submit=find>
            <input
                name="code"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                enterkeyhint="go"
                aria-label=t("event.code")
                placeholder=t("event.code")
                aria-invalid=move || (!error.read().is_empty()).to_string()
                node_ref=field
                on:input=move |_| error.set(String::new())
            />
            <button class="primary" disabled=is_asleep>{t("event.find")}</button>
            <div role="alert"><Paragraph class="error" text=error /></div>
        </form>
    }
    .into_any()
}
