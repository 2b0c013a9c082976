//! The time, and waking at one.

use std::cell::{Cell, OnceCell};

use js_sys::Function;
use leptos::prelude::window;

use super::dom;

/// Milliseconds on the page's steady clock, which events are stamped with too.
pub fn tick() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

/// Milliseconds since 1970.
pub fn unix() -> u64 {
    js_sys::Date::now() as u64
}

/// A timer that is set for at most one time.
#[derive(Default)]
pub struct Alarm {
    ring: OnceCell<Function>,
    /// The tick that it is set for, and the browser's handle.
    set: Cell<Option<(u64, i32)>>,
}

impl Alarm {
    pub fn on_ring(&'static self, ring: impl Fn() + 'static) {
        _ = self.ring.set(dom::function(Box::new(move |_| {
            self.set.set(None);
            ring();
        })));
    }

    /// Rings at the tick `at`, or not at all.
    pub fn set(&self, at: Option<u64>) {
        if self.set.get().map(|(set, _)| set) == at {
            return;
        }
        if let Some((_, handle)) = self.set.take() {
            window().clear_timeout_with_handle(handle);
        }
        if let (Some(at), Some(ring)) = (at, self.ring.get()) {
            let wait = at.saturating_sub(tick()).min(i32::MAX as u64) as i32;
            let handle = window().set_timeout_with_callback_and_timeout_and_arguments_0(ring, wait);
            self.set.set(handle.ok().map(|handle| (at, handle)));
        }
    }
}
