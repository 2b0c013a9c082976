//! Whether the player is at the game.

use leptos::{ev, prelude::document};
use web_sys::Event;

use super::{
    bus::{self, PageEvent},
    dom,
    driver::Controls,
    keyboard,
    listener::on_window,
};
use crate::model::play::controller::Message;

/// Tells the game when the player turns to anything else, and when they are back.
pub fn attach(controls: Controls) {
    let leave = move || controls.send(Message::Leave);
    on_window(ev::blur, move |_| leave());
    on_window(ev::pagehide, move |_| leave());
    on_window(ev::focus, move |_| controls.send(Message::Attend));
    on_window(ev::online, move |_| controls.send(Message::Attend));
    on_window(ev::visibilitychange, move |_| {
        if document().hidden() {
            leave();
        }
    });
    // A Start can have been waiting for the wasm while a dialog opened.
    bus::listen(move |event| {
        if matches!(event, PageEvent::GameStarted) && dom::is_covered() {
            leave();
        }
    });
    let leave_for = move |event: &Event, elsewhere| {
        if dom::is_within(event, elsewhere) {
            leave();
        }
    };
    on_window(ev::focusin, move |event| leave_for(&event, keyboard::TAKES_KEYS));
    on_window(ev::click, move |event| leave_for(&event, "[data-open],[popovertarget]"));
}
