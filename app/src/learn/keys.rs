//! The player's own keys, gestures or buttons. The style sheet shows those of the device at hand.

use brickfall_engine::Action;
use leptos::prelude::*;

use super::panels::TOOLS;
use crate::{
    env::t,
    model::input::control::Control,
    widgets::{
        icons::action_icon,
        keys::{KeyLabels, KeysOf},
    },
};

/// How to do each of the `actions`. Left stands for both ways.
#[component]
pub(super) fn NamedKeys(actions: Signal<Vec<Action>>) -> impl IntoView {
    let labels = KeyLabels::default();
    let row = move |action: Action| {
        let (name, actions) = match action {
            Action::Left => ("move", vec![action, Action::Right]),
            _ => (Control::Play(action).name(), vec![action]),
        };
        let controls = || actions.iter().copied().map(Control::Play);
        view! {
            <div>
                <dt>{t(&format!("control.{name}"))}</dt>
                <dd>
                    {controls().map(|control| view! { <KeysOf labels control /> }).collect_view()}
                    <span class="by-button">{controls().map(|control| action_icon(control.name())).collect_view()}</span>
                    <span class="by-gesture">{t(&format!("course.by_{name}"))}</span>
                </dd>
            </div>
        }
    };
    view! { <dl class="named-keys">{move || actions.get().into_iter().map(row).collect_view()}</dl> }
}

/// The keys of a stage's tools.
#[component]
pub fn StageKeys() -> impl IntoView {
    let labels = KeyLabels::default();
    let row = move |(control, _, label): (Control, &str, &str)| {
        view! { <div><dt>{t(label)}</dt> <dd><KeysOf labels control /></dd></div> }
    };
    view! { <section class="module"><h2>{t("stage.stuck")}</h2> <dl class="key-list">{TOOLS.map(row)}</dl></section> }
}
