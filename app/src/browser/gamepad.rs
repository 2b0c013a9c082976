//! Gamepads, which send no events for their buttons and so are polled while one is connected.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, Gamepad, GamepadButton};

use super::{clock, clock::Alarm, dom, driver::Driver, preferences};
use crate::model::{
    control::Device,
    controller::{Message, Source},
    input::pad::{Pad, Sample},
    settings::fields,
};

/// Browsers sample a pad about this often, in milliseconds.
const POLL: u64 = 4;

#[derive(Default)]
struct Poller {
    alarm: Alarm,
    pad: RefCell<Pad>,
    dead_zone: Cell<i32>,
}

/// Calls `changed` with each button that goes down or up, on any pad.
pub fn watch(changed: impl Fn(u32, bool) + 'static) {
    let poller: &Poller = Box::leak(Box::default());
    preferences::watch(|settings| poller.dead_zone.set(settings.number(fields::DEAD_ZONE).into()));
    poller.alarm.on_ring(move || {
        let sample = sample();
        let changes = poller.pad.borrow_mut().read(sample.unwrap_or_default(), poller.dead_zone.get());
        for (button, down) in changes {
            changed(button, down);
        }
        poller.alarm.set(sample.map(|_| clock::tick() + POLL));
    });
    dom::listen(&window(), "gamepadconnected", |_: Event| poller.alarm.set(Some(0)));
    poller.alarm.set(sample().map(|_| 0));
}

/// Plays with any pad, while no dialog is open.
pub fn attach(driver: &'static Driver) {
    let bound: &RefCell<Vec<_>> = Box::leak(Box::default());
    preferences::watch(|settings| *bound.borrow_mut() = settings.controls(Device::Pad));
    watch(|button, down| {
        if !down {
            return driver.send(Message::Up(Source::Pad(button)));
        }
        let control = bound.borrow().iter().find(|(code, _)| *code == button.to_string()).map(|&(_, control)| control);
        if let Some(control) = control
            && dom::find("dialog[open]").is_none()
        {
            driver.send(Message::Down(Source::Pad(button), control));
        }
    });
    dom::listen(&window(), "gamepaddisconnected", |_: Event| driver.send(Message::Leave));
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
