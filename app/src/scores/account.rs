//! What the account's forms do. Their HTML, with all their words, is in `account_forms`.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};

use crate::{
    browser::{dom, history, http, preferences, storage},
    env::env,
    model::{
        api::{Me, Recovery, Rename, Standing},
        sync::Failure,
    },
};

/// Wakes the forms, if the page has them.
pub fn attach() {
    let (Some(dialog), Some(account)) = (dom::find("#settings"), dom::find(".account")) else { return };
    // The name may have been chosen since the page was rendered.
    dom::listen(&dialog, "brickfall:open", |_: Event| dom::spawn(refresh()));
    dom::listen(&account, "submit", |event: Event| {
        event.prevent_default();
        if let Some(form) = dom::closest(&event, "form") {
            dom::spawn(Form(form).submit());
        }
    });
}

async fn refresh() {
    let Some(name) = dom::find(".account [name=player]").map(JsCast::unchecked_into::<HtmlInputElement>) else {
        return;
    };
    if let Ok(me) = http::get::<Me>("me").await {
        // As the default, it leaves alone what the player has typed meanwhile.
        name.set_default_value(&me.name.unwrap_or_default());
        show("[data-account=code] .replaces", me.has_recovery_code);
        show(".account .profile", me.id.is_some());
        if let (Some(link), Some(id)) = (dom::find(".account .profile"), me.id) {
            _ = link.set_attribute("href", &format!("{}player/{id}/", env().home));
        }
    }
}

fn show(selector: &str, shown: bool) {
    if let Some(element) = dom::find(selector) {
        element.set_hidden(!shown);
    }
}

struct Form(HtmlElement);

impl Form {
    async fn submit(self) {
        let declined = |question: String| window().confirm_with_message(&question) != Ok(true);
        if self.0.has_attribute("aria-busy") || self.0.get_attribute("data-confirm").is_some_and(declined) {
            return;
        }
        self.say("");
        _ = self.0.set_attribute("aria-busy", "true");
        let outcome = self.send().await;
        _ = self.0.remove_attribute("aria-busy");
        _ = self.0.class_list().toggle_with_force("failed", outcome.is_err());
        self.say(&match outcome {
            Ok(()) => self.0.get_attribute("data-done").unwrap_or_default(),
            Err(failure) => failure.message(&env().text),
        });
        // On a phone the answer may have appeared below the dialog's edge.
        dom::reveal(&self.0);
    }

    async fn send(&self) -> Result<(), Failure> {
        match self.0.get_attribute("data-account").unwrap_or_default().as_str() {
            "rename" => {
                let me: Me = http::send("PATCH", "me", &Rename { name: self.typed() }).await?;
                dom::dispatch(super::NAMED, &me.name.unwrap_or_default());
            }
            "code" => {
                let Recovery { code } = http::send("POST", "me/recovery-code", &()).await?;
                dom::set_text(".account output", &code);
                show(".account output", true);
            }
            "recover" => {
                http::send::<Me>("POST", "me/recover", &Recovery { code: self.typed() }).await?;
                // The two players are one now, so this device's games stay, unsent ones above all.
                preferences::forget();
                _ = window().location().reload();
            }
            "leave" => {
                hand_in().await?;
                start_afresh("me/device").await?;
            }
            "delete" => start_afresh("me").await?,
            _ => {}
        }
        Ok(())
    }

    fn part(&self, selector: &str) -> Option<Element> {
        self.0.query_selector(selector).ok()?
    }

    fn typed(&self) -> String {
        self.part("input").map(|input| input.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
    }

    fn say(&self, words: &str) {
        if let Some(status) = self.part("[role=status]") {
            status.set_text_content(Some(words));
        }
    }
}

/// Sends the games and settings that are still waiting, while this device is their player's.
async fn hand_in() -> Result<(), Failure> {
    // What the server refuses for good is no reason to stay.
    let answered = |failure| if failure == Some(Failure::Later) { Err(Failure::Later) } else { Ok(()) };
    for (_, game) in history::unsent() {
        answered(http::send::<Standing>("POST", "scores", &game).await.err())?;
    }
    answered(preferences::flush().await.err())
}

/// The browser has another player after this, so what it kept for the last one goes.
async fn start_afresh(delete: &str) -> Result<(), Failure> {
    http::delete(delete).await?;
    storage::forget_player();
    _ = window().location().reload();
    Ok(())
}
