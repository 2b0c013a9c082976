//! The keyboard, by physical key.

use std::{cell::RefCell, rc::Rc};

use web_sys::{EventTarget, KeyboardEvent};

use super::{dom, driver::Driver, preferences};
use crate::model::{
    control::Device,
    controller::{Message, Source},
    input::keys::{self, Modifiers},
};

/// Keys pressed within one of these are its own, and not those of a game further out.
pub const TAKES_KEYS: &str = "input,select,textarea,[contenteditable],dialog,[data-takes-keys]";

/// Plays with the keys that are pressed within `scope`.
pub fn attach(scope: &EventTarget, driver: &'static Driver) {
    let bound = Rc::new(RefCell::new(Vec::new()));
    preferences::watch({
        let bound = Rc::clone(&bound);
        move |settings| *bound.borrow_mut() = settings.controls(Device::Keyboard)
    });

    dom::listen(scope, "keydown", move |event: KeyboardEvent| {
        let code = event.code();
        let modifiers = Modifiers { control: event.ctrl_key(), alt: event.alt_key(), meta: event.meta_key() };
        let Some(control) = keys::control_of(&bound.borrow(), &code, modifiers) else { return };
        if dom::closest(&event, TAKES_KEYS).is_some_and(|owner| Some(owner.into()) != event.current_target()) {
            return;
        }
        let activates = matches!(code.as_str(), "Enter" | "NumpadEnter" | "Space");
        let running = driver.controller().state().is_running();
        if activates && !running && dom::closest(&event, "a,button,summary").is_some() {
            return;
        }
        let source = Source::Key(code);
        if driver.controller().claims(&source, control, event.time_stamp() as u64) {
            event.prevent_default();
        }
        if !event.repeat() {
            driver.send_from(&event, Message::Down(source, control));
        }
    });

    dom::listen(scope, "keyup", move |event: KeyboardEvent| {
        let code = event.code();
        // Firefox clicks a focused button when Space goes up, whatever became of its going down.
        if code == "Space" && driver.controller().state().is_running() && dom::closest(&event, "dialog").is_none() {
            event.prevent_default();
        }
        driver.send_from(&event, Message::Up(Source::Key(code)));
    });
}
