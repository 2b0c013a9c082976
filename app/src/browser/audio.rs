//! Sound and vibration.

use std::cell::{Cell, OnceCell};

use brickfall_engine::Event;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::{clock, clock::Alarm, dom, preferences};
use crate::model::{
    controller::State,
    settings::fields,
    sound::{self, Note},
};

/// The longest that a sound lasts, in milliseconds.
const LONGEST: u64 = 900;

#[derive(Default)]
pub struct Audio {
    /// Made for the first game that is not muted, since a browser allows none before a gesture.
    context: OnceCell<Option<AudioContext>>,
    volume: Cell<u16>,
    vibrates: Cell<bool>,
    awake: Cell<bool>,
    /// Gives the device back once a game's last notes have died away.
    sleep: Alarm,
}

impl Audio {
    pub fn attach() -> &'static Self {
        let audio: &Self = Box::leak(Box::default());
        preferences::watch(|settings| {
            audio.volume.set(if settings.is_on(fields::MUTE) { 0 } else { settings.number(fields::VOLUME) });
            audio.vibrates.set(settings.is_on(fields::VIBRATION));
        });
        audio.sleep.on_ring(|| audio.set_awake(false));
        audio
    }

    /// Opens the sound device for a game, or gives it back, since an open one costs power.
    pub fn follow(&self, state: State) {
        let lingers = state == State::Over && self.awake.get();
        self.sleep.set(lingers.then(|| clock::tick() + LONGEST));
        self.set_awake(lingers || state.is_running() && self.volume.get() > 0);
    }

    fn set_awake(&self, awake: bool) {
        if self.awake.replace(awake) != awake
            && let Some(context) = self.context.get_or_init(|| AudioContext::new().ok())
        {
            let asked = if awake { context.resume() } else { context.suspend() };
            dom::spawn(async { _ = dom::settle(asked.ok()).await });
        }
    }

    pub fn play(&self, event: Event) {
        if let (Event::Lock(lock), true) = (event, self.vibrates.get()) {
            dom::call_if_present(&window().navigator(), &["vibrate"], &(10 + 15 * lock.clear.lines()).into());
        }
        if let (Some(Some(context)), true) = (self.context.get(), self.awake.get()) {
            for note in sound::notes(event) {
                _ = self.sound(context, note);
            }
        }
    }

    fn sound(&self, context: &AudioContext, note: Note) -> Result<(), JsValue> {
        let start = context.current_time() + f64::from(note.delay) / 1000.0;
        let end = start + f64::from(note.length) / 1000.0;
        let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.set_type(OscillatorType::Triangle);
        let pitch = oscillator.frequency();
        pitch
            .set_value_at_time(note.pitch.0.into(), start)?
            .exponential_ramp_to_value_at_time(note.pitch.1.into(), end)?;
        let loudness = f32::from(note.loudness) * f32::from(self.volume.get()) / 15_000.0;
        envelope.gain().set_value_at_time(loudness, start)?.exponential_ramp_to_value_at_time(0.0001, end)?;
        oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)
    }
}
