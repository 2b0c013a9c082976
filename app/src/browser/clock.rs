//! The time, and waking at one.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Milliseconds on the page's steady clock, which events are stamped with too.
pub fn tick() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

/// Milliseconds since 1970.
pub fn unix() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since 1970 as a date, in the page's language and the reader's time zone. `style` is the options of
/// `toLocaleString`, as JSON.
pub fn local_time(unix: f64, style: &str) -> String {
    let language = document().document_element().and_then(|html| html.get_attribute("lang")).unwrap_or_default();
    let style = js_sys::JSON::parse(style).unwrap_or_default();
    js_sys::Date::new(&unix.into()).to_locale_string(&language, &style).into()
}

/// A timer that is set for at most one time. It ends with its owner.
#[derive(Clone, Copy)]
pub struct Alarm(StoredValue<Option<Timer>, LocalStorage>);

struct Timer {
    ring: Closure<dyn Fn()>,
    /// The tick that it is set for, and the browser's handle.
    pending: Option<(u64, i32)>,
}

impl Default for Alarm {
    fn default() -> Self {
        Self(StoredValue::new_local(None))
    }
}

impl Alarm {
    pub fn on_ring(self, ring: impl Fn() + 'static) {
        let ring = Closure::new(move || {
            self.with_timer(&|timer| timer.pending = None);
            ring();
        });
        self.0.set_value(Some(Timer { ring, pending: None }));
    }

    /// Rings at the tick `at`, or not at all.
    pub fn set(self, at: Option<u64>) {
        self.with_timer(&|timer| timer.set(at));
    }

    fn with_timer(self, change: &dyn Fn(&mut Timer)) {
        self.0.try_update_value(|timer| timer.as_mut().map(change));
    }
}

impl Timer {
    fn set(&mut self, at: Option<u64>) {
        if self.pending.map(|(pending, _)| pending) == at {
            return;
        }
        if let Some((_, handle)) = self.pending.take() {
            window().clear_timeout_with_handle(handle);
        }
        if let Some(at) = at {
            let (ring, wait) =
                (self.ring.as_ref().unchecked_ref(), at.saturating_sub(tick()).min(i32::MAX as u64) as i32);
            self.pending = window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(ring, wait)
                .ok()
                .map(|handle| (at, handle));
        }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.set(None);
    }
}
