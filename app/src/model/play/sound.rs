//! The game's sounds, as notes for an oscillator.

use brickfall_engine::{Clear, Ending, Event, Spin};

/// Something to be heard.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Game(Event),
    /// The stack has come near the top.
    Danger,
    /// It follows the sound of the game's end.
    PersonalBest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// The pitch in hertz at its start and at its end.
    pub pitch: (u16, u16),
    /// Milliseconds until it starts, and that it lasts.
    pub delay: u16,
    pub length: u16,
    /// Percent of the player's volume.
    pub loudness: u8,
}

/// The pitches of the twelve semitones from the G at which they are counted.
const OCTAVE: [u16; 12] = [98, 104, 110, 117, 123, 131, 139, 147, 156, 165, 175, 185];
/// A major chord over two octaves, in semitones.
const CHORD: [u8; 7] = [0, 4, 7, 12, 16, 19, 24];
/// Milliseconds between the notes of a clear.
const STEP: u16 = 55;
/// A combo rises by a semitone a clear, this far.
const HIGHEST_COMBO: u32 = 12;

pub fn notes(cue: Cue) -> Vec<Note> {
    let blip = |from, to, length, loudness| vec![Note { pitch: (from, to), delay: 0, length, loudness }];
    match cue {
        Cue::Game(Event::Shift) => blip(330, 310, 25, 18),
        Cue::Game(Event::Turn) => blip(520, 620, 40, 25),
        Cue::Game(Event::Hold | Event::Undo) => blip(440, 290, 80, 35),
        Cue::Game(Event::Begin) => blip(784, 784, 200, 50),
        Cue::Game(Event::Lock(lock)) if lock.clear.rows != 0 || lock.clear.spin != Spin::None => clear(lock.clear),
        Cue::Game(Event::Lock(lock)) if lock.dropped.is_some() => blip(170, 60, 90, 80),
        Cue::Game(Event::Lock(_)) => blip(140, 100, 60, 45),
        Cue::Game(Event::Level(_)) => run(31, &[0, 5, 12], 0, 110),
        Cue::Game(Event::Over(Ending::Goal)) => run(24, &[0, 7, 12, 16, 19], 0, 110),
        Cue::Game(Event::Over(_) | Event::Wipe) => run(7, &[12, 9, 5, 0], 0, 130),
        Cue::Game(_) => Vec::new(),
        Cue::Danger => run(15, &[1, 0, 1, 0], 120, 90),
        Cue::PersonalBest => [run(29, &[0, 7, 4, 12, 7, 16], 650, 85), chord(41, 1200)].concat(),
    }
}

/// More rows make a longer run, and a combo starts it higher. Each feat adds a sound of its own.
fn clear(clear: Clear) -> Vec<Note> {
    let root = 24 + clear.combo.min(HIGHEST_COMBO) as u8;
    let steps = &CHORD[..if clear.perfect { CHORD.len() } else { clear.lines() as usize + 1 }];
    let end = steps.len() as u16 * STEP;
    let mut notes = run(root, steps, 0, STEP);
    if clear.spin != Spin::None {
        notes.push(Note { pitch: (hertz(root - 12), hertz(root + 19)), delay: 0, length: 260, loudness: 45 });
    }
    if clear.lines() == 4 || clear.perfect || clear.spin == Spin::Full && clear.rows != 0 {
        notes.push(Note { pitch: (150, 45), delay: 0, length: 350, loudness: 90 });
        notes.extend(chord(root, end));
    }
    if clear.back_to_back {
        notes.extend(run(root + 12, &[7, 12, 7, 12], end + STEP, STEP));
    }
    notes
}

fn hertz(semitones: u8) -> u16 {
    OCTAVE[usize::from(semitones % 12)] << (semitones / 12)
}

/// Notes that are so many semitones above `root`, one every `step` milliseconds.
pub(super) fn run(root: u8, above: &[u8], delay: u16, step: u16) -> Vec<Note> {
    let note = |(index, above): (u16, &u8)| {
        let pitch = hertz(root + above);
        Note { pitch: (pitch, pitch), delay: delay + index * step, length: 3 * step, loudness: 50 }
    };
    (0..).zip(above).map(note).collect()
}

fn chord(root: u8, delay: u16) -> Vec<Note> {
    let mut notes = run(root, &CHORD[..4], delay, 0);
    notes.iter_mut().for_each(|note| (note.length, note.loudness) = (700, 28));
    notes
}

/// Milliseconds until the last of some notes is over.
pub fn length(notes: &[Note]) -> u16 {
    notes.iter().map(|note| note.delay + note.length).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sound(lines: u32, feat: impl Fn(&mut Clear)) -> Vec<Note> {
        let mut cleared = Clear::default();
        cleared.rows = (1 << lines) - 1;
        feat(&mut cleared);
        clear(cleared)
    }

    #[test]
    fn a_sound_grows_with_what_was_achieved() {
        let plain = [1, 2, 3, 4].map(|lines| sound(lines, |_| ()).len());
        assert_eq!(plain, [2, 3, 4, 10]);
        let spins = [Spin::Mini, Spin::Full].map(|spin| sound(2, |clear| clear.spin = spin).len());
        assert_eq!(spins, [4, 9]);
        assert_eq!(sound(4, |clear| clear.back_to_back = true).len(), 14);
        assert_eq!(sound(1, |clear| clear.perfect = true).len(), 12);
    }

    #[test]
    fn the_pitch_rises_through_a_combo_for_an_octave() {
        let pitch = |combo| sound(1, |clear| clear.combo = combo)[0].pitch.0;
        assert!((0..HIGHEST_COMBO).all(|combo| pitch(combo) < pitch(combo + 1)));
        assert_eq!([pitch(0), pitch(HIGHEST_COMBO), pitch(u32::MAX)], [392, 784, 784]);
    }

    #[test]
    fn the_flourish_for_a_best_waits_for_the_last_note_of_the_end() {
        for ending in [Ending::Goal, Ending::TopOut] {
            let end = notes(Cue::Game(Event::Over(ending)));
            assert!(end.iter().all(|note| note.delay < notes(Cue::PersonalBest)[0].delay));
        }
    }
}
