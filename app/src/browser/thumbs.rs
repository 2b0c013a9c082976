//! Putting a touch button where the player wants it.

use leptos::{ev, prelude::*};
use web_sys::HtmlElement;

use super::{
    dom,
    listener::on_window,
    reactive::{on_mount, set_if_changed},
};
use crate::model::{
    input::thumbs::Place,
    settings::fields::{self, Field},
};

/// The setting that holds the places, for the way that the device is held.
pub fn field() -> impl Fn() -> Field + Copy + Send + Sync {
    let is_upright = RwSignal::new(true);
    let look = move || set_if_changed(is_upright, dom::matches_media("(orientation: portrait)"));
    on_mount(look);
    on_window(ev::resize, move |_| look());
    move || if is_upright.get() { fields::UPRIGHT } else { fields::SIDEWAYS }
}

/// The style sheet reads these within a `.placed`.
pub fn put(button: &HtmlElement, place: Place) {
    for (property, value) in [("--x", place.x), ("--y", place.y), ("--size", place.size)] {
        dom::set_style(button, property, &value.to_string());
    }
}
