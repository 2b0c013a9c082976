//! What stands between the walls: the rounds won, the clock, and whom the player attacks.

use brickfall_engine::versus::Target;
use leptos::prelude::*;

use crate::{
    browser::driver::Controls,
    env::t,
    model::{input::control::Control, play::versus::saved::target_name},
    widgets::{
        buttons::tap,
        keys::{KeyLabels, KeysOf},
    },
};

/// The `terms` stand under the score, a line each, and the `children` under the clock.
/// There is a `target` only where the player has a choice of one.
#[component]
pub fn Scoreboard(
    #[prop(into)] score: Signal<String>,
    #[prop(into)] terms: Signal<Vec<String>>,
    #[prop(into)] clock: Signal<String>,
    #[prop(into)] target: Signal<Option<Target>>,
    controls: Controls,
    labels: KeyLabels,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let terms = move || terms.get().into_iter().map(|term| view! { <p class="first-to">{term}</p> }).collect_view();
    view! {
        <div class="scoreboard">
            <p class="score">{move || score.get()}</p>
            {terms}
            <p class="clock" role="timer">{move || clock.get()}</p>
            {children.map(|children| children())}
            <button data-control="target" hidden=move || target.get().is_none() on:click=tap(controls, Control::Target)>
                <span class="label">{t("versus.target")}</span>
                " "
                <b>{move || name(target.get().unwrap_or_default())}</b>
                <span aria-hidden="true"><KeysOf labels control=Control::Target /></span>
            </button>
        </div>
    }
}

fn name(target: Target) -> String {
    t(&format!("versus.target_{}", target_name(target)))
}

/// What a screen reader hears when the player changes their target.
pub fn spoken_target(target: Target) -> String {
    [t("versus.target"), name(target)].join(" ")
}
