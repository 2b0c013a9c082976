//! The start and pause screens. The style sheet shows each in its state.

use brickfall_engine::Action;
use leptos::prelude::*;

use super::hud::Hud;
use crate::{
    browser::driver::Controls,
    env::{env, t},
    model::{env::Host, input::control::Control},
    scores::MyBest,
    widgets::{
        buttons::tap,
        keys::{KeyLabels, KeyList, KeysOf},
        paragraph::Paragraph,
    },
};

#[component]
pub(super) fn StartScreen(hud: Hud, controls: Controls, labels: KeyLabels) -> impl IntoView {
    let (setup, is_embed) = (hud.setup.get_untracked(), env().host == Host::Embed);
    view! {
        <div class="screen start">
            <h2>{move || t(&format!("mode.{}.title", hud.setup.read().mode.name()))}</h2>
            <Paragraph class="goal" text=hud.goal />
            <div role="status"><Paragraph class="message" text=hud.message /></div>
            <button class="go" data-control="start" on:click=tap(controls, Control::Start)>{t("game.start")}</button>
            <p class="start-key">{t("game.or_press")} <KeysOf labels control=Control::Start /></p>
            {(!is_embed && setup.mode.ranking().is_some()).then(|| view! { <MyBest mode=setup.mode /> })}
            {(!is_embed && setup.has_options()).then(|| view! { <a class="link" href="#options">{t("options.change")}</a> })}
            {is_embed.then(|| view! { <Hints labels /> })}
            <p class="needs-script">{t("game.needs_script")}</p>
        </div>
    }
}

/// The first keys or gestures, for an embed. A page lists its keys beside the game, and has lessons.
#[component]
fn Hints(labels: KeyLabels) -> impl IntoView {
    let keys = [Action::Left, Action::Clockwise, Action::SoftDrop, Action::HardDrop, Action::Hold].map(Control::Play);
    let gesture = |gesture: &str| {
        view! {
            <div class=format!("gesture-{gesture}")>
                <dt>{t(&format!("touch.{gesture}"))}</dt>
                <dd>{t(&format!("touch.{gesture}_does"))}</dd>
            </div>
        }
    };
    view! {
        <KeyList labels class="key-hint" controls=keys.to_vec() />
        <dl class="touch-hint">{["drag", "tap", "down", "up"].map(gesture)}</dl>
    }
}

#[component]
pub fn PauseScreen(#[prop(into)] message: Signal<String>, controls: Controls, labels: KeyLabels) -> impl IntoView {
    view! {
        <div class="screen pause">
            <h2>{t("game.paused")}</h2>
            <div role="status"><Paragraph class="message" text=message /></div>
            <KeyedButton controls labels class="go" control=Control::Pause label="game.resume" />
            <KeyedButton controls labels class="" control=Control::Restart label="control.restart" />
            <KeyedButton controls labels class="" control=Control::End label="control.end" />
            {(env().host != Host::Embed).then(|| view! { <button data-open="settings">{t("page.settings")}</button> })}
        </div>
    }
}

/// A button that names the key for the same thing. `label` is the key of its text.
#[component]
pub fn KeyedButton(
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
