//! Listeners on what no component renders, such as the window.

use std::borrow::Cow;

use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Listens until it is dropped.
pub struct Listener {
    target: EventTarget,
    name: Cow<'static, str>,
    capture: bool,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(target: &EventTarget, name: Cow<'static, str>, capture: bool, handler: Box<dyn Fn(Event)>) -> Self {
        let handler = Closure::wrap(handler);
        _ = target.add_event_listener_with_callback_and_bool(&name, handler.as_ref().unchecked_ref(), capture);
        Self { target: target.clone(), name, capture, handler }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        _ = self.target.remove_event_listener_with_callback_and_bool(&self.name, handler, self.capture);
    }
}

/// Listens on the window until the current owner ends. On the server it does nothing.
pub fn on_window<E: EventDescriptor>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    fn keep(name: Cow<'static, str>, capture: bool, handler: Box<dyn Fn(Event)>) {
        if cfg!(feature = "hydrate") {
            // An effect may send the event, and must not come to depend on what the handler reads.
            let handler = Box::new(move |event| untrack(|| handler(event)));
            StoredValue::new_local(Listener::new(&window(), name, capture, handler));
        }
    }
    keep(event.name(), E::CAPTURE, Box::new(move |event| handler(event.unchecked_into())));
}
