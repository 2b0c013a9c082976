//! The group for how keys act: presets, times, and a wall to try them on.

use leptos::prelude::*;

use super::{preview::Preview, rows::Rows};
use crate::{
    browser::preferences,
    env::t,
    model::settings::{
        editing::{self, PRESETS},
        fields::*,
    },
};

/// The wall's game exists only while the dialog is `open`.
#[component]
pub(super) fn Handling(open: RwSignal<bool>, said: RwSignal<String>) -> impl IntoView {
    let presets = PRESETS.map(|(name, handling)| {
        let pressed = move || preferences::with(|settings| settings.handling() == handling).to_string();
        view! {
            <button aria-pressed=pressed on:click=move |_| preferences::change(&editing::preset(handling))>
                {t(&format!("settings.preset_{name}"))}
            </button>
        }
    });
    view! {
        <div class="actions" role="group" aria-label=t("settings.presets")>{presets}</div>
        <Rows fields=&[SHIFT_DELAY, SHIFT_REPEAT, SHIFT_CUT, TIME_UNIT, SOFT_DROP, SOFT_DROP_UNIT] said />
        <Show when=move || open.get()><Preview /></Show>
        <Rows fields=&[DROP_GUARD, SOFT_DROP_GUARD] said />
    }
}
