//! Whether the player is at the game.

use leptos::prelude::{document, window};
use web_sys::Event;

use super::{dom, driver::Driver, keyboard};
use crate::model::controller::Message;

/// Pauses when the player turns to anything else.
pub fn attach(driver: &'static Driver) {
    let leave = |_: Event| driver.send(Message::Leave);
    dom::listen(&window(), "blur", leave);
    dom::listen(&window(), "pagehide", leave);
    dom::listen(&window(), "focus", |_: Event| driver.send(Message::Attend));
    dom::listen(&document(), "visibilitychange", move |event| {
        if document().hidden() {
            leave(event);
        }
    });
    for (name, elsewhere) in [("focusin", keyboard::TAKES_KEYS), ("click", "[data-open]")] {
        dom::listen(&document(), name, move |event| {
            if dom::closest(&event, elsewhere).is_some() {
                leave(event);
            }
        });
    }
}
