//! Sound, music and vibration.

use std::cell::OnceCell;

use brickfall_engine::Event;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, AudioParam, OscillatorNode, OscillatorType};

use super::{
    bus::{self, PageEvent},
    clock,
    clock::Alarm,
    dom,
    music::Music,
    preferences,
    reactive::spawn,
};
use crate::model::{
    play::{
        controller::State,
        sound::{self, Cue, Note},
    },
    settings::fields,
};

/// The longest that the sounds of a game's end last, in milliseconds.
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
    music: Music,
    volume: u16,
    music_volume: u16,
    vibrates: bool,
    state: State,
    in_danger: bool,
    awake: bool,
    /// The device was not running at the last sound.
    stalled: bool,
}

impl Audio {
    pub fn attach() -> Self {
        let audio = Self { speaker: StoredValue::new_local(Speaker::default()), sleep: Alarm::default() };
        preferences::watch(move |settings| {
            let mut speaker = audio.speaker.write_value();
            let volume = |field, is_on| if is_on && !settings.is_on(fields::MUTE) { settings.number(field) } else { 0 };
            speaker.volume = volume(fields::VOLUME, true);
            speaker.music_volume = volume(fields::MUSIC_VOLUME, settings.is_on(fields::MUSIC));
            speaker.vibrates = settings.is_on(fields::VIBRATION);
            speaker.adjust();
        });
        bus::listen(move |event| {
            if let PageEvent::PersonalBest = event {
                audio.celebrate();
            }
        });
        audio.sleep.on_ring(move || audio.speaker.write_value().set_awake(false));
        audio
    }

    /// Opens the sound device for a game, or gives it back, since an open one costs power.
    pub fn follow(self, state: State) {
        let mut speaker = self.speaker.write_value();
        speaker.state = state;
        speaker.adjust();
        self.sleep.set((state == State::Over && speaker.awake).then(|| clock::tick() + LONGEST));
    }

    pub fn play(self, event: Event) {
        let mut speaker = self.speaker.write_value();
        if let (Event::Lock(lock), true) = (event, speaker.vibrates) {
            dom::call_if_present(&window().navigator(), &["vibrate"], &(10 + 15 * lock.clear.lines()).into());
        }
        speaker.play(Cue::Game(event));
    }

    pub fn play_notes(self, notes: Vec<Note>) {
        if !notes.is_empty() {
            self.speaker.write_value().sound(notes, false);
        }
    }

    /// Warns once, as the stack comes near the top.
    pub fn set_danger(self, in_danger: bool) {
        let mut speaker = self.speaker.write_value();
        if !std::mem::replace(&mut speaker.in_danger, in_danger) && in_danger {
            speaker.play(Cue::Danger);
        }
    }

    fn celebrate(self) {
        let mut speaker = self.speaker.write_value();
        if speaker.state == State::Over && speaker.volume > 0 {
            speaker.set_awake(true);
            speaker.play(Cue::PersonalBest);
            self.sleep.set(Some(clock::tick() + u64::from(sound::length(&sound::notes(Cue::PersonalBest)))));
        }
    }
}

impl Speaker {
    /// Brings the device and the music in line with the game's state and the settings.
    fn adjust(&mut self) {
        let is_running = self.state.is_running();
        let lingers = self.state == State::Over && self.awake;
        self.set_awake(lingers || is_running && self.volume + self.music_volume > 0);
        if let Some(Some(context)) = self.context.get() {
            self.music.set_volume(context, if is_running { self.music_volume } else { 0 });
        }
    }

    fn set_awake(&mut self, awake: bool) {
        if std::mem::replace(&mut self.awake, awake) != awake {
            self.stalled = false;
            self.ask_device();
        }
    }

    fn ask_device(&self) {
        if let Some(context) = self.context.get_or_init(|| AudioContext::new().ok()) {
            let asked = if self.awake { context.resume() } else { context.suspend() };
            spawn(async { _ = dom::settle(asked.ok()).await });
        }
    }

    fn play(&mut self, cue: Cue) {
        self.sound(sound::notes(cue), matches!(cue, Cue::Game(Event::Shift | Event::Turn)));
    }

    fn sound(&mut self, notes: Vec<Note>, is_move: bool) {
        let (Some(Some(context)), true) = (self.context.get(), self.awake) else { return };
        // The system takes the device for a call or an alarm, and may not give it back unasked.
        let was_stalled = std::mem::replace(&mut self.stalled, context.state() != AudioContextState::Running);
        if self.stalled {
            self.ask_device();
        }
        // Voices that piled up while the device was away would all sound at once.
        if self.volume == 0 || was_stalled && self.stalled && !is_move {
            return;
        }
        for note in notes {
            let start = context.current_time() + seconds(note.delay);
            if !is_move {
                _ = Voice::new(context).and_then(|voice| voice.sing_last(note, start, self.volume));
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

/// Plays notes on a device that is no game's.
#[cfg(feature = "live")]
pub(super) fn sing(context: &AudioContext, notes: &[Note], volume: u16) {
    for &note in notes {
        let start = context.current_time() + seconds(note.delay);
        _ = Voice::new(context).and_then(|voice| voice.sing_last(note, start, volume));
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
