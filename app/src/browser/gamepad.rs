//! Gamepads, which send no events for their buttons and so are polled while one is connected.

use std::cell::RefCell;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::{clock, clock::Alarm, dom, driver::Controls, listener::on_window, preferences};
use crate::model::{
    input::{
        control::Device,
        held::Source,
        pad::{Pad, Sample},
    },
    play::controller::Message,
    settings::fields,
};

/// Browsers sample a pad about this often, in milliseconds.
const POLL: u64 = 4;

/// Calls `changed` with each button that goes down or up, on any pad.
pub fn watch(changed: impl Fn(u32, bool) + 'static) {
    let (alarm, pad, dead_zone) = (Alarm::default(), RefCell::new(Pad::default()), StoredValue::new(0));
    preferences::watch(move |settings| dead_zone.set_value(settings.number(fields::DEAD_ZONE).into()));
    alarm.on_ring(move || {
        let sample = sample();
        let changes = pad.borrow_mut().read(sample.unwrap_or_default(), dead_zone.get_value());
        for (button, down) in changes {
            changed(button, down);
        }
        alarm.set(sample.map(|_| clock::tick() + POLL));
    });
    on_window(ev::gamepadconnected, move |_| alarm.set(Some(0)));
    alarm.set(sample().map(|_| 0));
}

/// Plays with any pad, while no dialog is open.
pub fn attach(controls: Controls) {
    watch(move |button, down| {
        if !down {
            return controls.send(Message::Up(Source::Pad(button)));
        }
        let bound =
            preferences::current().controls(Device::Pad).into_iter().find(|(code, _)| *code == button.to_string());
        if let Some((_, control)) = bound.filter(|_| !dom::is_dialog_open()) {
            controls.send(Message::Down(Source::Pad(button), control));
        }
    });
    on_window(ev::gamepaddisconnected, move |_| controls.send(Message::Leave));
}

/// All connected pads as one, or nothing if there is none.
fn sample() -> Option<Sample> {
    let mut all = None;
    for pad in window().navigator().get_gamepads().ok()?.iter().filter(|pad| pad.is_object()) {
        let (pad, all): (Gamepad, &mut Sample) = (pad.unchecked_into(), all.get_or_insert_default());
        for (index, button) in (0..32).zip(pad.buttons().iter()) {
            all.buttons |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
        }
        let axis = |index| (pad.axes().get(index).as_f64().unwrap_or(0.0) * 100.0) as i32;
        all.stick = (all.stick.0 + axis(0), all.stick.1 + axis(1));
    }
    all
}
