//! Rebinding: each control lists its keys or buttons, and takes the next one that is pressed.

use leptos::{ev, html, prelude::*};
use web_sys::{KeyboardEvent, MouseEvent};

use crate::{
    browser::{
        gamepad, layout,
        listener::on_window,
        preferences,
        reactive::{effect, set_if_changed},
    },
    env::{env, fill, t},
    model::{
        input::{
            control::{BINDINGS, Binding, Device},
            pad,
        },
        settings::{editing, fields::MOST_BOUND},
    },
};

type Slot = (Device, &'static Binding);

/// Gives the next key or button to the control that is waiting for one.
#[derive(Clone, Copy)]
pub(super) struct Rebinder {
    waiting: RwSignal<Option<Slot>>,
    said: RwSignal<String>,
}

impl Rebinder {
    pub fn new(said: RwSignal<String>) -> Self {
        let rebinder = Self { waiting: RwSignal::new(None), said };
        // These listeners end when the wait does.
        effect(move || {
            let Some(slot @ (device, _)) = rebinder.waiting.get() else { return };
            on_window(ev::capture(ev::keydown), move |event| rebinder.key(slot, &event));
            if device == Device::Pad {
                gamepad::watch(move |input, down| {
                    if down && rebinder.waiting.get_untracked().is_some() {
                        rebinder.bind(slot, &pad::code(input));
                    }
                });
            }
        });
        rebinder
    }

    pub fn give_up(self) {
        set_if_changed(self.waiting, None);
    }

    /// Any key but Tab can be bound, Esc too. Tab gives up, and moves on as it always does.
    fn key(self, slot: Slot, event: &KeyboardEvent) {
        if event.code() == "Tab" {
            self.give_up();
        } else if slot.0 == Device::Keyboard && !event.code().is_empty() {
            event.prevent_default();
            event.stop_immediate_propagation();
            if !event.repeat() {
                self.bind(slot, &event.code());
            }
        }
    }

    fn bind(self, (device, binding): Slot, code: &str) {
        self.give_up();
        let Some((patch, loser)) = editing::bind(&preferences::current(), device, binding, code) else {
            let most = MOST_BOUND.to_string();
            return self.said.set(fill("notice.too_many", &[("name", &name_of(binding)), ("most", &most)]));
        };
        preferences::change(&patch);
        let (key, name, other) = (label(device, code), name_of(binding), loser.map(name_of));
        let message = if other.is_some() { "notice.key_taken" } else { "notice.key_bound" };
        self.said.set(fill(message, &[("key", &key), ("name", &name), ("other", &other.unwrap_or_default())]));
    }
}

#[component]
pub(super) fn Bindings(device: Device, rebinder: Rebinder) -> impl IntoView {
    let rows = BINDINGS.iter().map(|binding| view! { <BindingRow device binding rebinder /> });
    view! { <dl class="bindings">{rows.collect_view()}</dl> }
}

#[component]
fn BindingRow(device: Device, binding: &'static Binding, rebinder: Rebinder) -> impl IntoView {
    let add = NodeRef::<html::Button>::new();
    let codes = move || {
        preferences::with(|settings| settings.bound(device, binding).into_iter().map(str::to_owned).collect::<Vec<_>>())
    };
    let chip = move |code: String| {
        let key = Signal::derive({
            let code = code.clone();
            move || label(device, &code)
        });
        let remove = move |_| {
            rebinder.said.set(String::new());
            preferences::change(&editing::unbind(&preferences::current(), device, binding, &code));
            add.get_untracked().iter().for_each(|add| _ = add.focus());
        };
        let action = move || fill("notice.remove_from", &[("key", &key.get()), ("name", &name_of(binding))]);
        view! { <button class="chip" aria-label=action on:click=remove>{key}</button> }
    };
    let is_waiting = move || rebinder.waiting.get() == Some((device, binding));
    let prompt =
        move || is_waiting().then(|| t(if device == Device::Pad { "notice.press_button" } else { "notice.press_key" }));
    let toggle = move |event: MouseEvent| {
        // A click anywhere else in the dialog gives up.
        event.stop_propagation();
        rebinder.said.set(String::new());
        rebinder.waiting.set((!is_waiting()).then_some((device, binding)));
    };
    view! {
        <div>
            <dt>{name_of(binding)}</dt>
            <dd>
                <For each=codes key=String::clone children=chip />
                <button
                    aria-label=move || prompt().unwrap_or_else(|| fill("notice.add_to", &[("name", &name_of(binding))]))
                    aria-pressed=move || is_waiting().to_string()
                    node_ref=add
                    on:click=toggle
                >
                    {move || prompt().unwrap_or_else(|| "+".to_owned())}
                </button>
            </dd>
        </div>
    }
}

/// Names the controls that have no key, if there are any.
pub(super) fn unbound() -> String {
    let has_none =
        |binding: &&Binding| preferences::with(|settings| settings.bound(Device::Keyboard, binding).is_empty());
    let names = BINDINGS.iter().filter(has_none).map(name_of).collect::<Vec<_>>().join(", ");
    if names.is_empty() { names } else { fill("notice.unbound", &[("names", &names)]) }
}

fn name_of(binding: &Binding) -> String {
    t(&format!("control.{}", binding.name))
}

/// Unlike the lists of keys, it tells twins apart.
fn label(device: Device, code: &str) -> String {
    match device {
        Device::Keyboard if code.ends_with("Right") && !code.starts_with("Arrow") && !code.starts_with("Bracket") => {
            fill("notice.right_key", &[("key", &layout::label(code))])
        }
        Device::Keyboard => layout::label(code),
        Device::Pad => match (env().text.find(&format!("key.pad_{code}")), code.strip_prefix("axis")) {
            (Some(name), _) => name.to_owned(),
            (None, Some(axis)) => fill("notice.pad_axis", &[("number", axis)]),
            (None, None) => fill("notice.pad_button", &[("number", code)]),
        },
    }
}
