//! Lists of the player's keys. The browser keeps each `[data-keys]` up to date.

use brickfall_engine::{Goal, Mode, Rules};
use leptos::prelude::*;

use crate::{
    env::{env, t},
    model::{
        control::{BINDINGS, Device},
        input::keys,
    },
};

/// The inside of the Keys module.
#[component]
pub fn Keys(mode: Mode) -> impl IntoView {
    let rules = Rules::from(mode);
    let rows: [(&[&str], bool); 12] = [
        (&["left", "right"], true),
        (&["clockwise"], true),
        (&["anticlockwise"], true),
        (&["half_turn"], rules.has_half_turn()),
        (&["soft_drop"], true),
        (&["hard_drop"], true),
        (&["hold"], rules.options().hold),
        (&["undo"], rules.options().goal == Goal::Zen),
        (&["hint"], true),
        (&["pause"], true),
        (&["restart"], true),
        (&["full_screen"], true),
    ];
    let rows: Vec<_> = rows.into_iter().filter_map(|(controls, shown)| shown.then_some(controls)).collect();
    view! { <h2>{t("settings.keyboard_module")}</h2> {key_list("key-list", &rows)} }.into_any()
}

/// One row for each group of controls. The only group of two is left and right.
pub(super) fn key_list(class: &'static str, rows: &[&[&'static str]]) -> AnyView {
    let row = |controls: &&[&'static str]| {
        let name = if let [control] = controls { control } else { "move" };
        view! {
            <div class=format!("key-{name}")>
                <dt>{t(&format!("control.{name}"))}</dt>
                <dd>{controls.iter().copied().map(keys_of).collect_view()}</dd>
            </div>
        }
    };
    view! { <dl class=class>{rows.iter().map(row).collect_view()}</dl> }.into_any()
}

pub(super) fn keys_of(control: &'static str) -> AnyView {
    let (env, binding) = (env(), BINDINGS.iter().find(|binding| binding.name == control));
    let settings = env.settings.clone().unwrap_or_default();
    let codes = binding.map(|binding| settings.bound(Device::Keyboard, binding)).unwrap_or_default();
    let labels = keys::labels(&codes, &|code| keys::label(code, &env.text));
    view! { <span data-keys=control>{labels.into_iter().map(|label| view! { <kbd>{label}</kbd> }).collect_view()}</span> }.into_any()
}
