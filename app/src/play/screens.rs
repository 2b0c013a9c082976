//! The start and pause screens. The style sheet shows each in its state.

use brickfall_engine::Action;
use leptos::prelude::*;

use super::hud::Hud;
use crate::{
    browser::driver::Controls,
    env::{env, t},
    model::{env::Host, input::control::Control},
    widgets::{
        buttons::tap,
        keys::{KeyLabels, KeyList, KeysOf},
        paragraph::Paragraph,
    },
};

#[component]
pub(super) fn StartScreen(hud: Hud, controls: Controls, labels: KeyLabels) -> impl IntoView {
    let first_keys =
        [Action::Left, Action::Clockwise, Action::SoftDrop, Action::HardDrop, Action::Hold].map(Control::Play);
    let gesture = |gesture: &str| {
        view! {
            <div class=format!("gesture-{gesture}")>
                <dt>{t(&format!("touch.{gesture}"))}</dt>
                <dd>{t(&format!("touch.{gesture}_does"))}</dd>
            </div>
        }
    };
    let has_options = hud.setup.read_untracked().has_options() && env().host != Host::Embed;
    view! {
        <div class="screen start">
            <h2>{move || t(&format!("mode.{}.title", hud.setup.read().mode.name()))}</h2>
            <Paragraph class="goal" text=hud.goal />
            <div role="status"><Paragraph class="message" text=hud.message /></div>
            <KeyedButton controls labels class="go" control=Control::Start label="game.start" />
            {has_options.then(|| view! { <a class="link" href="#options">{t("options.change")}</a> })}
            <KeyList labels class="key-hint" controls=first_keys.to_vec() />
            <dl class="touch-hint">{["drag", "tap", "down", "up"].map(gesture)}</dl>
            <p class="needs-script">{t("game.needs_script")}</p>
        </div>
    }
}

#[component]
pub(super) fn PauseScreen(hud: Hud, controls: Controls, labels: KeyLabels) -> impl IntoView {
    view! {
        <div class="screen pause">
            <h2>{t("game.paused")}</h2>
            <div role="status"><Paragraph class="message" text=move || hud.lateness() /></div>
            <KeyedButton controls labels class="go" control=Control::Pause label="game.resume" />
            <KeyedButton controls labels class="" control=Control::Restart label="control.restart" />
            <KeyedButton controls labels class="" control=Control::End label="control.end" />
            {(env().host != Host::Embed).then(|| view! { <button data-open="settings">{t("page.settings")}</button> })}
        </div>
    }
}

/// A button that names the key for the same thing. `label` is the key of its text.
#[component]
fn KeyedButton(
    controls: Controls,
    labels: KeyLabels,
    class: &'static str,
    control: Control,
    label: &'static str,
) -> impl IntoView {
    view! {
        <button class=class data-control=control.name() on:click=tap(controls, control)>
            {t(label)}
            <span aria-hidden="true"><KeysOf labels control /></span>
        </button>
    }
}
