//! A game's buttons and its start and pause screens. They never change, so only the server renders
//! them: the style sheet shows each in its state, and one listener serves them all.

use brickfall_engine::Mode;
use leptos::prelude::*;

use super::{keys::key_list, options};
use crate::{
    browser::notice::Notice,
    env::{env, t},
    icons::{action_icon, icon},
    model::{env::Host, setup::Setup},
};

#[component]
pub fn Controls(mode: Mode) -> impl IntoView {
    view! {
        {start_screen(mode)}
        {pause_screen()}
        {toolbar()}
        {touch_pad()}
        {(env().host != Host::Embed).then(notices)}
    }
    .into_any()
}

fn start_screen(mode: Mode) -> AnyView {
    let gestures = ["drag", "tap", "down", "up"].map(|gesture| {
        view! {
            <div class=format!("gesture-{gesture}")>
                <dt>{t(&format!("touch.{gesture}"))}</dt>
                <dd>{t(&format!("touch.{gesture}_does"))}</dd>
            </div>
        }
    });
    let has_options = options::has_any(mode) && env().host != Host::Embed;
    view! {
        <div class="screen start">
            <h2>{t(&format!("mode.{}.title", mode.name()))}</h2>
            <p class="goal">{Setup::new(mode).goal(&env().text)}</p>
            <p class="message" role="status"></p>
            {keyed_button("go", "start", "game.start")}
            {has_options.then(|| view! { <a class="link" href="#options">{t("options.change")}</a> })}
            {key_list("key-hint", &[&["left", "right"], &["clockwise"], &["soft_drop"], &["hard_drop"], &["hold"]])}
            <dl class="touch-hint">{gestures}</dl>
            <noscript>{t("game.needs_script")}</noscript>
        </div>
    }
    .into_any()
}

fn pause_screen() -> AnyView {
    let settings =
        (env().host != Host::Embed).then(|| view! { <button data-open="settings">{t("page.settings")}</button> });
    view! {
        <div class="screen pause">
            <h2>{t("game.paused")}</h2>
            {keyed_button("go", "pause", "game.resume")}
            {keyed_button("", "restart", "control.restart")}
            {keyed_button("", "end", "control.end")}
            {settings}
        </div>
    }
    .into_any()
}

fn keyed_button(class: &'static str, control: &'static str, label: &str) -> AnyView {
    view! {
        <button class=class data-control=control>{t(label)} <span aria-hidden="true">{super::keys::keys_of(control)}</span></button>
    }
    .into_any()
}

fn toolbar() -> AnyView {
    let tool = |control: &'static str, path| {
        view! { <button data-control=control>{icon(path)}<span>{t(&format!("control.{control}"))}</span></button> }
    };
    view! {
        <div class="tools">
            {(env().host != Host::Embed).then(|| tool("hint", "M9 21h6M9 17v-2a6.5 6.5 0 1 1 6 0v2z"))}
            {tool("undo", "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3")}
            {tool("restart", "M6 5v14M19 5v14L9 12z")}
            <button data-control="pause">
                {icon("M9 6v12M15 6v12")}
                <span class="stop">{t("control.pause")}</span>
                <span class="resume">{t("game.resume")}</span>
            </button>
            {tool("theme", "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 9l5-3M12 14l8-4M12 19l8-4")}
            <button data-control="full_screen">
                {icon("M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5")}
                <span class="enter">{t("control.full_screen")}</span>
                <span class="exit">{t("game.exit_full_screen")}</span>
            </button>
        </div>
    }
    .into_any()
}

/// A button that acts for as long as it is held.
pub fn press_button(control: &'static str) -> AnyView {
    view! { <button type="button" data-press=control tabindex="-1" aria-label=t(&format!("control.{control}"))>{action_icon(control)}</button> }.into_any()
}

fn touch_pad() -> AnyView {
    view! {
        <div class="pad moves">{["hard_drop", "left", "right", "soft_drop"].map(press_button)}</div>
        <div class="pad turns">{["hold", "half_turn", "anticlockwise", "clockwise"].map(press_button)}</div>
    }
    .into_any()
}

fn notices() -> AnyView {
    let notice = |notice: Notice| {
        view! {
            <p data-notice=notice.name() hidden>
                {t(&format!("trouble.{}", notice.name()))}
                <button aria-label=t("trouble.dismiss")>"×"</button>
            </p>
        }
    };
    view! { <div class="notices" role="status">{Notice::ALL.map(notice)}</div> }.into_any()
}
