//! Gamepads, which send no events for their buttons and so are polled while one is connected.

use std::cell::RefCell;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::{clock, clock::Alarm, dom, driver::Controls, listener::on_window, preferences};
use crate::model::{
    input::{
        control::{Device, Source},
        pad::{self, Pad, Presses, Sample},
    },
    play::controller::Message,
    settings::fields,
};

/// Browsers sample a pad about this often, in milliseconds.
const POLL: u64 = 4;

/// Calls `changed` with each input that goes down or up, on any pad.
pub fn watch(changed: impl Fn(u32, bool) + 'static) {
    let (alarm, dead_zone) = (Alarm::default(), StoredValue::new(0));
    let (pads, presses) = (RefCell::new(Vec::new()), RefCell::new(Presses::default()));
    preferences::watch(move |settings| dead_zone.set_value(settings.number(fields::DEAD_ZONE).into()));
    alarm.on_ring(move || {
        let tick = clock::tick();
        let down = poll(&mut pads.borrow_mut(), dead_zone.get_value(), tick);
        let changes = presses.borrow_mut().read(down.unwrap_or(0), tick);
        for (input, down) in changes {
            changed(input, down);
        }
        alarm.set(down.map(|_| tick + POLL));
    });
    on_window(ev::gamepadconnected, move |_| alarm.set(Some(0)));
    alarm.set(poll(&mut Vec::new(), 0, 0).map(|_| 0));
}

/// Plays with any pad, while nothing covers the game.
pub fn attach(controls: Controls) {
    watch(move |input, down| {
        if !down {
            return controls.send(Message::Up(Source::Pad(input)));
        }
        let control = pad::control_of(&preferences::current().controls(Device::Pad), input);
        if let Some(control) = control.filter(|_| !dom::is_covered()) {
            controls.send(Message::Down(Source::Pad(input), control));
        }
    });
    on_window(ev::gamepaddisconnected, move |_| controls.send(Message::Leave));
}

/// The inputs that are down on any pad, or nothing if there is no pad. `pads` has one for each of the browser's slots.
fn poll(pads: &mut Vec<Pad>, dead_zone: i32, tick: u64) -> Option<u64> {
    let slots = window().navigator().get_gamepads().ok()?;
    pads.resize_with(slots.length() as usize, Pad::default);
    let mut down = None;
    for (pad, slot) in pads.iter_mut().zip(slots.iter()) {
        if slot.is_object() {
            *down.get_or_insert(0) |= pad.read(&sample(slot.unchecked_ref()), dead_zone, tick);
        } else {
            *pad = Pad::default();
        }
    }
    down
}

fn sample(pad: &Gamepad) -> Sample {
    let mut sample = Sample { is_standard: pad.mapping() == GamepadMappingType::Standard, ..Sample::default() };
    for (index, button) in (0..u32::BITS).zip(pad.buttons().iter()) {
        sample.buttons |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
    }
    for (axis, value) in sample.axes.iter_mut().zip(pad.axes().iter()) {
        *axis = (value.as_f64().unwrap_or(0.0) * 100.0) as i32;
    }
    sample
}
