//! Sound and vibration.

use std::cell::OnceCell;

use brickfall_engine::Event;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, AudioParam, OscillatorNode, OscillatorType};

use super::{clock, clock::Alarm, dom, preferences, reactive::spawn};
use crate::model::{
    play::{
        controller::State,
        sound::{self, Note},
    },
    settings::fields,
};

/// The longest that a sound lasts, in milliseconds.
const LONGEST: u64 = 900;

/// A game's sound. Its device is closed when its owner ends.
#[derive(Clone, Copy)]
pub struct Audio {
    speaker: StoredValue<Speaker, LocalStorage>,
    /// Gives the device back once a game's last notes have died away.
    sleep: Alarm,
}

#[derive(Default)]
struct Speaker {
    /// Made for the first game that is not muted, since a browser allows none before a gesture.
    context: OnceCell<Option<AudioContext>>,
    /// Sounds every move. A new oscillator for each would cost more than drawing the move does.
    mover: OnceCell<Option<Voice>>,
    volume: u16,
    vibrates: bool,
    awake: bool,
    /// The device was not running at the last sound.
    stalled: bool,
}

impl Audio {
    pub fn attach() -> Self {
        let (speaker, sleep) = (StoredValue::new_local(Speaker::default()), Alarm::default());
        preferences::watch(move |settings| {
            let mut speaker = speaker.write_value();
            speaker.volume = if settings.is_on(fields::MUTE) { 0 } else { settings.number(fields::VOLUME) };
            speaker.vibrates = settings.is_on(fields::VIBRATION);
        });
        sleep.on_ring(move || speaker.write_value().set_awake(false));
        Self { speaker, sleep }
    }

    /// Opens the sound device for a game, or gives it back, since an open one costs power.
    pub fn follow(self, state: State) {
        let mut speaker = self.speaker.write_value();
        let lingers = state == State::Over && speaker.awake;
        self.sleep.set(lingers.then(|| clock::tick() + LONGEST));
        let wanted = lingers || state.is_running() && speaker.volume > 0;
        speaker.set_awake(wanted);
    }

    pub fn play(self, event: Event) {
        self.speaker.write_value().play(event);
    }
}

impl Speaker {
    fn set_awake(&mut self, awake: bool) {
        if std::mem::replace(&mut self.awake, awake) != awake
            && let Some(context) = self.context.get_or_init(|| AudioContext::new().ok())
        {
            let asked = if awake { context.resume() } else { context.suspend() };
            spawn(async { _ = dom::settle(asked.ok()).await });
        }
    }

    fn play(&mut self, event: Event) {
        if let (Event::Lock(lock), true) = (event, self.vibrates) {
            dom::call_if_present(&window().navigator(), &["vibrate"], &(10 + 15 * lock.clear.lines()).into());
        }
        let (Some(Some(context)), true) = (self.context.get(), self.awake) else { return };
        // The system takes the device for a call or an alarm, and may not give it back unasked.
        let was_stalled = std::mem::replace(&mut self.stalled, context.state() != AudioContextState::Running);
        if self.stalled {
            let asked = context.resume();
            spawn(async { _ = dom::settle(asked.ok()).await });
        }
        for note in sound::notes(event) {
            let start = context.current_time() + seconds(note.delay);
            if !matches!(event, Event::Shift | Event::Turn) {
                // Notes that waited for the device would all sound at once.
                if !(was_stalled && self.stalled) {
                    _ = Voice::new(context).and_then(|voice| voice.sing_last(note, start, self.volume));
                }
            } else if let Some(voice) = self.mover.get_or_init(|| Voice::new(context).ok()) {
                _ = voice.sing(note, start, self.volume);
            }
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(Some(context)) = self.context.get() {
            _ = context.close();
        }
    }
}

/// An oscillator that runs all the time, and is heard only while it has a note.
struct Voice {
    oscillator: OscillatorNode,
    pitch: AudioParam,
    loudness: AudioParam,
}

impl Voice {
    fn new(context: &AudioContext) -> Result<Self, JsValue> {
        let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
        let (pitch, loudness) = (oscillator.frequency(), envelope.gain());
        oscillator.set_type(OscillatorType::Triangle);
        // Not as of now, which may already be later than the start of its first note.
        loudness.set_value_at_time(0.0, 0.0)?;
        oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
        oscillator.start()?;
        Ok(Self { oscillator, pitch, loudness })
    }

    /// Cuts off any note before it. Unlike a ramp, a glide to a target has no end to get in the next one's way.
    fn sing(&self, note: Note, start: f64, volume: u16) -> Result<(), JsValue> {
        let (length, loudness) = (seconds(note.length), f32::from(note.loudness) * f32::from(volume) / 15_000.0);
        let (from, to) = (note.pitch.0.into(), note.pitch.1.into());
        self.pitch.set_value_at_time(from, start)?.set_target_at_time(to, start, length / 2.0)?;
        self.loudness.set_value_at_time(loudness, start)?.set_target_at_time(0.0, start, length / 7.0)?;
        Ok(())
    }

    fn sing_last(self, note: Note, start: f64, volume: u16) -> Result<(), JsValue> {
        self.sing(note, start, volume)?;
        self.oscillator.stop_with_when(start + seconds(note.length))
    }
}

fn seconds(milliseconds: u16) -> f64 {
    f64::from(milliseconds) / 1000.0
}
