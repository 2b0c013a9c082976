//! The keyboard, by physical key.

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use super::{dom, driver::Controls, listener::on_window, preferences};
use crate::model::{
    input::{
        control::{Control, Device, Source},
        keys::Stroke,
    },
    play::controller::Message,
};

/// Keys pressed within one of these are its own, and not those of a game further out.
pub const TAKES_KEYS: &str = "input,select,textarea,[contenteditable],dialog,[data-takes-keys]";

/// Plays with the keys that are pressed anywhere on the page.
pub fn attach(controls: Controls) {
    let keyboard = Keyboard::new(controls);
    on_window(ev::keydown, move |event| {
        // The focus can drop out of a dialog, as when its button goes. A running game is under none.
        if !dom::is_within(&event, TAKES_KEYS) && (controls.is_running() || !dom::is_covered()) {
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
    /// The keys that the game takes to be down.
    held: StoredValue<Vec<String>>,
}

impl Keyboard {
    pub fn new(controls: Controls) -> Self {
        let bound = StoredValue::new(Vec::new());
        preferences::watch(move |settings| bound.set_value(settings.controls(Device::Keyboard)));
        Self { controls, bound, held: StoredValue::default() }
    }

    pub fn down(self, event: &KeyboardEvent) {
        let stroke = stroke(event);
        if let Some(control) = self.bound.with_value(|bound| stroke.control(bound)) {
            self.press(event, &stroke.code, control);
        }
        self.release(event, &|held| stroke.loses(held));
    }

    pub fn up(self, event: &KeyboardEvent) {
        let stroke = stroke(event);
        // Firefox clicks a focused button when Space goes up, whatever became of its going down.
        if stroke.code == "Space" && self.controls.is_running() && !dom::is_within(event, "dialog") {
            event.prevent_default();
        }
        self.release(event, &|held| held == stroke.code || stroke.loses(held));
    }

    pub fn is_start(self, event: &KeyboardEvent) -> bool {
        self.bound.with_value(|bound| stroke(event).control(bound)) == Some(Control::Start)
    }

    /// Whether this is a play key of someone who has not yet seen that their game is over.
    pub fn is_still_playing(self, event: &KeyboardEvent) -> bool {
        let stroke = stroke(event);
        self.bound.with_value(|bound| stroke.control(bound)).is_some_and(|control| {
            matches!(control, Control::Play(_)) && self.controls.claims(event, &Source::Key(stroke.code), control)
        })
    }

    fn press(self, event: &KeyboardEvent, code: &str, control: Control) {
        let activates = matches!(code, "Enter" | "NumpadEnter" | "Space");
        if activates && !self.controls.is_running() && dom::is_within(event, "a,button,summary") {
            return;
        }
        let source = Source::Key(code.to_owned());
        // Space never scrolls a game that has the focus, or hard drops after the end would hide the result.
        if self.controls.claims(event, &source, control) || code == "Space" && dom::is_within(event, ".game") {
            event.prevent_default();
        }
        if !event.repeat() {
            self.held.write_value().push(code.to_owned());
            self.controls.send_from(event, Message::Down(source, control));
        }
    }

    fn release(self, event: &KeyboardEvent, is_up: &dyn Fn(&str) -> bool) {
        while let Some(index) = self.held.with_value(|held| held.iter().position(|code| is_up(code))) {
            let code = self.held.write_value().remove(index);
            self.controls.send_from(event, Message::Up(Source::Key(code)));
        }
    }
}

fn stroke(event: &KeyboardEvent) -> Stroke {
    Stroke {
        code: event.code(),
        key: event.key(),
        shift: event.shift_key(),
        control: event.ctrl_key(),
        alt: event.alt_key(),
        meta: event.meta_key(),
    }
}
