//! Asks for a name after a ranked game.

use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, SubmitEvent};

use crate::{
    browser::{
        bus::{self, PageEvent},
        http,
        reactive::{effect, spawn},
    },
    env::{env, t},
    model::{
        api::{Me, Rename},
        failure::Failure,
        scores::naming::Naming,
    },
    widgets::paragraph::Paragraph,
};

/// It is shown while `asks` holds.
#[component]
pub fn NameForm(#[prop(into)] asks: Signal<bool>, naming: RwSignal<Naming>) -> impl IntoView {
    let (field, error) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    effect(move || {
        if !asks.get() {
            error.set(String::new());
        }
    });
    // The form is about to go, and the keyboard's focus would go with it.
    let hand_back_focus = || bus::send(&PageEvent::FocusGame);
    let skip = move || {
        hand_back_focus();
        naming.set(Naming::Skipped);
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let rename = Rename { name: field.get_untracked().map(|field| field.value()).unwrap_or_default() };
        if rename.name.trim_ascii().is_empty() {
            return error.set(t("game.name_missing"));
        }
        spawn(async move {
            match http::send("PATCH", "me", &rename).await {
                Ok(Me { name: Some(name), .. }) => {
                    hand_back_focus();
                    bus::send(&PageEvent::Named(name));
                }
                answer => _ = error.try_set(answer.err().unwrap_or(Failure::Later).message(&env().text)),
            }
        });
    };
    let escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            skip();
        }
    };
    view! {
        <form class="save-score" hidden=move || !asks.get() on:submit=save on:keydown=escape>
            <input name="name" autocomplete="nickname" enterkeyhint="done" aria-label=t("game.name_label") placeholder=t("game.name_label") node_ref=field />
            <div role="alert"><Paragraph class="error" text=error /></div>
            <button>{t("game.save_name")}</button>
            <button type="button" on:click=move |_| skip()>{t("game.skip")}</button>
        </form>
    }
}
