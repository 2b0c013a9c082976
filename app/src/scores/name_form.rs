//! Asks for a name after a ranked game.

use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, SubmitEvent};

use crate::{
    browser::{
        bus::{self, PageEvent},
        dom,
        driver::Controls,
        http,
        keyboard::Keyboard,
        reactive::{effect, soon, spawn},
        storage::store,
    },
    env::{env, t},
    model::{
        api::{Me, Rename},
        failure::Failure,
        input::control::Control,
        play::controller::Message,
        scores::naming::Naming,
    },
    widgets::paragraph::Paragraph,
};

/// It is shown while `asks` holds. `controls` are those of the game that has just ended.
#[component]
pub fn NameForm(#[prop(into)] asks: Signal<bool>, naming: RwSignal<Naming>, controls: Controls) -> impl IntoView {
    let (field, error) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    let mut asked = false;
    effect(move || {
        let asks = asks.get();
        if !asks {
            error.set(String::new());
        } else if !asked {
            soon(move || focus(field));
        }
        asked = asks;
    });
    bus::listen(move |event| {
        if let PageEvent::NameRefused(reason) = event {
            error.set(reason);
        }
    });
    let typed = move || field.get_untracked().map(|field| field.value()).unwrap_or_default();
    // The form is about to go, and the keyboard's focus would go with it.
    let hand_back_focus = || bus::send(&PageEvent::FocusGame);
    let skip = move || {
        hand_back_focus();
        naming.set(Naming::Skipped);
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let rename = Rename { name: typed() };
        if rename.name.trim_ascii().is_empty() {
            return error.set(t("game.name_missing"));
        }
        spawn(async move {
            match http::send::<Me>("PATCH", "me", &rename).await {
                Ok(me) => {
                    hand_back_focus();
                    super::name_chosen(me);
                }
                Err(Failure::Later) => {
                    store().set_unsent_name(Some(&rename));
                    error.try_set(t("game.name_not_saved_yet"));
                    bus::send(&PageEvent::NameStored);
                }
                Err(refusal) => _ = error.try_set(refusal.message(&env().text)),
            }
        });
    };
    let keyboard = Keyboard::new(controls);
    let key = move |event: KeyboardEvent| match event.key().as_str() {
        _ if event.is_composing() => {}
        "Escape" => skip(),
        // As everywhere else on the result screen.
        "Enter" if typed().is_empty() && dom::is_within(&event, "input") && keyboard.is_start(&event) => {
            event.prevent_default();
            controls.send_from(&event, Message::Tap(Control::Start));
        }
        // No name starts with a space, which is one more hard drop and would hide the field's hint.
        " " if typed().is_empty() && dom::is_within(&event, "input") => event.prevent_default(),
        _ if typed().is_empty() && (event.repeat() || keyboard.is_still_playing(&event)) => event.prevent_default(),
        _ => {}
    };
    view! {
        <form class="save-score" hidden=move || !asks.get() on:submit=save on:keydown=key>
            <input name="name" autocomplete="nickname" enterkeyhint="done" aria-label=t("game.name_label") placeholder=t("game.name_label") node_ref=field />
            <div role="alert"><Paragraph class="error" text=error /></div>
            <button>{t("game.save_name")}</button>
            <button type="button" on:click=move |_| skip()>{t("game.skip")}</button>
        </form>
    }
}

/// So that a name's letters are not taken for shortcuts. On a touch screen it would raise a keyboard over the result.
fn focus(field: NodeRef<html::Input>) {
    if let Some(Some(field)) = field.try_get_untracked().filter(|_| !dom::matches_media("(pointer: coarse)")) {
        _ = field.focus();
    }
}
