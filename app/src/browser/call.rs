//! Calls a player who is looking elsewhere, by a sound and the tab's title.

use std::cell::OnceCell;

use leptos::{ev, prelude::*};
use web_sys::AudioContext;

use super::{
    audio,
    clock::{self, Alarm},
    dom,
    listener::on_window,
    preferences,
    reactive::spawn,
};
use crate::model::{
    play::{sound, versus::sound::call},
    settings::fields,
};

/// A device that takes more milliseconds than this to start was not allowed to, and the call is over by then.
const TOO_LATE: u64 = 2000;

/// It ends with its owner.
#[derive(Clone, Copy)]
pub struct Call {
    bell: StoredValue<Bell, LocalStorage>,
    /// Gives the sound device back, since an open one costs power.
    sleep: Alarm,
}

#[derive(Default)]
struct Bell {
    device: OnceCell<Option<AudioContext>>,
    /// The page's own title, while the call's stands in its place.
    title: Option<String>,
}

impl Call {
    /// Only in a browser, so in `on_mount`.
    pub fn attach() -> Self {
        let call = Self { bell: StoredValue::new_local(Bell::default()), sleep: Alarm::default() };
        call.sleep.on_ring(move || {
            let asked = call.device().and_then(|device| device.suspend().ok());
            spawn(async { _ = dom::settle(asked).await });
        });
        on_window(ev::focus, move |_| call.end());
        on_window(ev::capture(ev::click), move |_| call.notice_player());
        on_window(ev::capture(ev::keydown), move |_| call.notice_player());
        call
    }

    /// `words` stand in the tab's title until the player turns to the page or uses it.
    pub fn ring(self, words: &str) {
        self.bell.try_update_value(|bell| {
            let own = bell.title.get_or_insert_with(|| document().title());
            document().set_title(&format!("{words} · {own}"));
        });
        self.sound(call());
    }

    /// Gives the page its title back.
    pub fn end(self) {
        self.bell.try_update_value(Bell::restore_title);
    }

    /// Safari lets a device sound later only if a gesture has started it once.
    fn notice_player(self) {
        self.end();
        if self.bell.try_with_value(|bell| bell.device.get().is_none()) == Some(true) {
            self.sound(Vec::new());
        }
    }

    fn sound(self, notes: Vec<sound::Note>) {
        let (settings, asked_at) = (preferences::current(), clock::tick());
        let volume = if settings.is_on(fields::MUTE) { 0 } else { settings.number(fields::VOLUME) };
        let Some(device) = (volume > 0).then(|| self.device()).flatten() else { return };
        self.sleep.set(Some(asked_at + TOO_LATE + u64::from(sound::length(&notes))));
        let asked = device.resume();
        spawn(async move {
            if dom::settle(asked.ok()).await.is_some() && clock::tick() < asked_at + TOO_LATE {
                audio::sing(&device, &notes, volume);
            }
        });
    }

    fn device(self) -> Option<AudioContext> {
        self.bell.try_with_value(|bell| bell.device.get_or_init(|| AudioContext::new().ok()).clone())?
    }
}

impl Bell {
    fn restore_title(&mut self) {
        if let Some(title) = self.title.take() {
            document().set_title(&title);
        }
    }
}

impl Drop for Bell {
    fn drop(&mut self) {
        self.restore_title();
        if let Some(Some(device)) = self.device.get() {
            _ = device.close();
        }
    }
}
