//! What stands around and over a stage's wall.

use brickfall_engine::Key;
use leptos::prelude::*;

use super::hud::Hud;
use crate::{
    browser::driver::Controls,
    env::{env, t},
    model::{
        input::control::Control,
        learn::{moment::Verdict, trainer::Help, words},
    },
    widgets::{
        buttons::tap,
        icons::icon,
        keys::{KeyLabels, KeysOf},
        paragraph::Paragraph,
    },
};

/// A control, its icon's path, and the key of its label.
pub(super) const TOOLS: [(Control, &str, &str); 4] = [
    (Control::Hint, "M9 21h6M9 17v-2a6.5 6.5 0 1 1 6 0v2z", "control.hint"),
    (Control::End, "M2 12q10-14 20 0-10 14-20 0M9 12a3 3 0 1 0 0-.01", "stage.solution"),
    (Control::Undo, "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3", "control.undo"),
    (Control::Restart, "M6 5v14M19 5v14L9 12z", "stage.retry"),
];

#[component]
pub(super) fn Tools(controls: Controls) -> impl IntoView {
    let tool = move |(control, path, label): (Control, _, &str)| {
        view! { <button data-control=control.name() on:click=tap(controls, control)>{icon(path)} <span>{t(label)}</span></button> }
    };
    view! { <div class="tools">{TOOLS.map(tool)}</div> }
}

#[component]
pub(super) fn Goal(hud: Hud) -> impl IntoView {
    view! {
        <dl class="figures">
            <div><dt>{t("stage.goal")}</dt> <dd data-stat="goal">{move || hud.goal()}</dd></div>
            <div><dt>{t("game.figure_bricks")}</dt> <dd data-stat="left">{move || hud.status.read().bricks_left.to_string()}</dd></div>
        </dl>
    }
}

/// The words that go with a hint, or each press of the solution as it is played.
#[component]
pub(super) fn Advice(hud: Hud, labels: KeyLabels) -> impl IntoView {
    let help = Memo::new(move |_| hud.status.read().help);
    let key = move || if let Some(Help::Showing(key)) = help.get() { key } else { None };
    let words = move || match help.get() {
        Some(Help::HoldFirst) => t("game.hint_hold"),
        Some(Help::WentBack) => t("stage.went_back"),
        Some(Help::Showing(Some(Key::Held(action)))) => t(&format!("stage.held_{}", Control::Play(action).name())),
        Some(Help::Showing(Some(key))) => t(&format!("control.{}", Control::Play(key.action()).name())),
        Some(Help::Showing(None)) => t("stage.watch"),
        Some(Help::Unsolved(why)) => why.words(&env().text),
        None => String::new(),
    };
    view! {
        <p class="advice" role="status" hidden=move || help.get().is_none()>
            {words}
            {move || key().map(|key| view! { <KeysOf labels control=Control::Play(key.action()) /> })}
        </p>
    }
}

/// It stands at the top of the wall, and leaves the stack in sight.
#[component]
pub(super) fn VerdictBanner(hud: Hud, controls: Controls, labels: KeyLabels, onward: Signal<String>) -> impl IntoView {
    let verdict = Memo::new(move |_| hud.status.read().verdict);
    let part = move |index: usize| {
        verdict.get().map(|verdict| words::verdict(verdict, &env().text)[index].clone()).unwrap_or_default()
    };
    let is_solved = move || verdict.get() == Some(Verdict::Solved);
    let label = move || if is_solved() { onward.get() } else { t("stage.try_again") };
    view! {
        <div class=move || if is_solved() { "verdict solved" } else { "verdict" } hidden=move || verdict.get().is_none()>
            <h2>{move || part(0)}</h2>
            <Paragraph class="why" text=move || part(1) />
            <button class="go" data-control="start" hidden=move || label().is_empty() on:click=tap(controls, Control::Start)>
                {label}
                <span aria-hidden="true"><KeysOf labels control=Control::Start /></span>
            </button>
        </div>
    }
}
