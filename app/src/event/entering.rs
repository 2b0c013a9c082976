//! The form by which a visitor enters. It asks for a name and the code only if it lacks them.

use leptos::{html, prelude::*};
use web_sys::SubmitEvent;

use super::watch::Watch;
use crate::{
    browser::{
        bus::{self, PageEvent},
        dom, http,
        reactive::{on_mount, spawn},
    },
    env::{env, fill, t},
    model::{
        api::{Me, Rename},
        event::{CODE_PARAMETER, Entering, EventView, words::Step},
        failure::Failure,
    },
    scores::name_chosen,
    widgets::paragraph::Paragraph,
};

#[component]
pub(super) fn EntryForm(watch: Watch) -> impl IntoView {
    let (name_field, code_field) = (NodeRef::<html::Input>::new(), NodeRef::<html::Input>::new());
    let (name, error) = (RwSignal::new(env().name.clone()), RwSignal::new(String::new()));
    // Until the wasm runs, a press would be lost.
    let (is_asleep, asks_for_code) = (RwSignal::new(true), RwSignal::new(false));
    on_mount(move || {
        let code = dom::query(CODE_PARAMETER);
        asks_for_code.set(code.is_none() && !watch.view.read_untracked().event.is_public);
        code_field.get_untracked().zip(code).into_iter().for_each(|(field, code)| field.set_value(&code));
        is_asleep.set(false);
        // On a touch screen it would raise a keyboard over the page.
        if let Some(field) = name_field.get_untracked().filter(|_| !dom::matches_media("(pointer: coarse)")) {
            _ = field.focus();
        }
    });
    bus::listen(move |event| {
        if let PageEvent::Named(chosen) = event {
            name.set(Some(chosen));
        }
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = |field: NodeRef<html::Input>| field.get_untracked().map(|field| field.value()).unwrap_or_default();
        let rename = name.read_untracked().is_none().then(|| Rename { name: typed(name_field) });
        if rename.as_ref().is_some_and(|rename| rename.name.trim().is_empty()) {
            return error.set(t("problem.name-empty"));
        }
        error.set(String::new());
        let (id, entering) = (watch.id(), Entering { code: Some(typed(code_field)) });
        spawn(async move {
            match enter(&id, rename, entering).await {
                Ok(view) => {
                    bus::send(&PageEvent::FocusGame);
                    watch.take(view);
                }
                Err(Failure::Later) => _ = error.try_set(t("event.unreachable")),
                Err(refusal) => {
                    if matches!(&refusal, Failure::Refused(problem) if problem.code == "event-code") {
                        asks_for_code.try_set(true);
                    }
                    error.try_set(refusal.message(&env().text));
                }
            }
        });
    };
    let label = move || name.get().map_or_else(|| t("event.enter"), |name| fill("event.enter_as", &[("name", &name)]));
    view! {
        <form class="event-entry" hidden=move || watch.step.get() != Step::Enter on:submit=submit>
            <input name="name" autocomplete="nickname" enterkeyhint="go" aria-label=t("event.name") placeholder=t("event.name")
                hidden=move || name.read().is_some() node_ref=name_field />
            <input name="code" autocomplete="off" autocapitalize="characters" spellcheck="false" aria-label=t("event.code")
                placeholder=t("event.code") hidden=move || !asks_for_code.get() node_ref=code_field />
            <div role="alert"><Paragraph class="error" text=error /></div>
            <button class="go primary" disabled=is_asleep>{label}</button>
            <button type="button" class="link" data-open="settings" data-group="account" hidden=move || name.read().is_none()>
                {t("game.not_you")}
            </button>
        </form>
    }
    .into_any()
}

async fn enter(event: &str, rename: Option<Rename>, entering: Entering) -> Result<EventView, Failure> {
    if let Some(rename) = rename {
        name_chosen(http::send::<Me>("PATCH", "me", &rename).await?);
    }
    http::send("POST", &format!("events/{event}/entry"), &entering).await
}
