//! What stands between the walls: the rounds won, the clock, and whom the player attacks.

use brickfall_engine::versus::Target;
use leptos::prelude::*;

use crate::{
    browser::driver::Controls,
    env::{env, t},
    model::{
        input::control::Control,
        play::versus::{
            plate::{self, Plate},
            saved::target_name,
        },
    },
    widgets::{
        buttons::tap,
        keys::{KeyLabels, KeysOf},
    },
};

/// The player's is the first of `plates`.
#[component]
pub(super) fn Scoreboard(
    #[prop(into)] plates: Signal<Vec<Plate>>,
    #[prop(into)] clock: Signal<String>,
    #[prop(into)] target: Signal<Target>,
    controls: Controls,
    labels: KeyLabels,
) -> impl IntoView {
    let first_to = move || plates.read().first().map_or(0, |plate| plate.first_to.into());
    view! {
        <div class="scoreboard">
            <p class="score">{move || plate::score(&plates.read())}</p>
            <p class="first-to">{move || plate::counted(&env().text, "versus.first_to", first_to())}</p>
            <p class="clock" role="timer">{move || clock.get()}</p>
            <button data-control="target" hidden=move || plates.read().len() <= 2 on:click=tap(controls, Control::Target)>
                <span class="label">{t("versus.target")}</span>
                " "
                <b>{move || t(&format!("versus.target_{}", target_name(target.get())))}</b>
                <span aria-hidden="true"><KeysOf labels control=Control::Target /></span>
            </button>
        </div>
    }
}
