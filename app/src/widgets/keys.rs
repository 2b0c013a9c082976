//! The player's keys, by their labels.

use brickfall_engine::Action;
use leptos::prelude::*;

use crate::{
    browser::{
        layout, preferences,
        reactive::{effect, set_if_changed},
    },
    env::{env, t},
    model::{
        input::{
            control::{BINDINGS, Control, Device},
            keys,
        },
        settings::Settings,
    },
};

/// The labels of each control's keys. They start as the server rendered them, and then follow the
/// browser's settings and keyboard layout.
#[derive(Clone, Copy)]
pub struct KeyLabels(RwSignal<Vec<(Control, Vec<String>)>>);

impl Default for KeyLabels {
    fn default() -> Self {
        fn all(settings: &Settings, label: &dyn Fn(&str) -> String) -> Vec<(Control, Vec<String>)> {
            let labels = |binding| keys::labels(&settings.bound(Device::Keyboard, binding), label);
            BINDINGS.iter().map(|binding| (binding.control, labels(binding))).collect()
        }
        let env = env();
        let labels =
            RwSignal::new(all(&env.settings.clone().unwrap_or_default(), &|code| keys::label(code, &env.text)));
        effect(move || set_if_changed(labels, preferences::with(|settings| all(settings, &layout::label))));
        Self(labels)
    }
}

impl KeyLabels {
    fn of(self, control: Control) -> Vec<String> {
        self.0.read().iter().find(|(known, _)| *known == control).map(|(_, labels)| labels.clone()).unwrap_or_default()
    }
}

#[component]
pub fn KeysOf(labels: KeyLabels, control: Control) -> impl IntoView {
    let keys = move || labels.of(control).into_iter().map(|label| view! { <kbd>{label}</kbd> }).collect_view();
    view! { <span data-keys=control.name()>{keys}</span> }
}

/// A row for each control. Left shares its row with right.
#[component]
pub fn KeyList(labels: KeyLabels, class: &'static str, controls: Vec<Control>) -> impl IntoView {
    let row = move |control: Control| {
        let (name, controls) = match control {
            Control::Play(Action::Left) => ("move", vec![control, Control::Play(Action::Right)]),
            _ => (control.name(), vec![control]),
        };
        view! {
            <div class=format!("key-{name}")>
                <dt>{t(&format!("control.{name}"))}</dt>
                <dd>{controls.into_iter().map(|control| view! { <KeysOf labels control /> }).collect_view()}</dd>
            </div>
        }
    };
    view! { <dl class=class>{controls.into_iter().map(row).collect_view()}</dl> }
}

/// The keys of a game, with its `own` after the moves. The style sheet leaves out those that the game has no use for.
#[component]
pub fn AllKeys(own: &'static [Control]) -> impl IntoView {
    use Action::*;
    let moves = [Left, Clockwise, Anticlockwise, HalfTurn, SoftDrop, HardDrop, Hold].map(Control::Play);
    let others = [Control::Pause, Control::Restart, Control::FullScreen];
    view! { <KeyList labels=KeyLabels::default() class="key-list" controls=[&moves[..], own, &others].concat() /> }
}
