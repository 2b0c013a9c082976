//! The keyboard, by physical key.

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use super::{dom, driver::Controls, listener::on_window, preferences};
use crate::model::{
    input::{
        control::{Control, Device},
        held::Source,
        keys::{self, Modifiers},
    },
    play::controller::Message,
};

/// Keys pressed within one of these are its own, and not those of a game further out.
pub const TAKES_KEYS: &str = "input,select,textarea,[contenteditable],dialog,[data-takes-keys]";

/// Plays with the keys that are pressed anywhere on the page.
pub fn attach(controls: Controls) {
    let keyboard = Keyboard::new(controls);
    on_window(ev::keydown, move |event| {
        if !dom::is_within(&event, TAKES_KEYS) {
            keyboard.down(&event);
        }
    });
    on_window(ev::keyup, move |event| keyboard.up(&event));
}

/// Turns key events into a game's messages, by the player's bindings.
#[derive(Clone, Copy)]
pub struct Keyboard {
    controls: Controls,
    bound: StoredValue<Vec<(String, Control)>>,
}

impl Keyboard {
    pub fn new(controls: Controls) -> Self {
        let bound = StoredValue::new(Vec::new());
        preferences::watch(move |settings| bound.set_value(settings.controls(Device::Keyboard)));
        Self { controls, bound }
    }

    pub fn down(self, event: &KeyboardEvent) {
        let code = event.code();
        let modifiers = Modifiers { control: event.ctrl_key(), alt: event.alt_key(), meta: event.meta_key() };
        let Some(control) = self.bound.with_value(|bound| keys::control_of(bound, &code, modifiers)) else { return };
        let activates = matches!(code.as_str(), "Enter" | "NumpadEnter" | "Space");
        if activates && !self.controls.is_running() && dom::is_within(event, "a,button,summary") {
            return;
        }
        let source = Source::Key(code);
        if self.controls.claims(event, &source, control) {
            event.prevent_default();
        }
        if !event.repeat() {
            self.controls.send_from(event, Message::Down(source, control));
        }
    }

    pub fn up(self, event: &KeyboardEvent) {
        let code = event.code();
        // Firefox clicks a focused button when Space goes up, whatever became of its going down.
        if code == "Space" && self.controls.is_running() && !dom::is_within(event, "dialog") {
            event.prevent_default();
        }
        self.controls.send_from(event, Message::Up(Source::Key(code)));
    }
}
