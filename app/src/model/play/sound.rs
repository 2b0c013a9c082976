//! The game's sounds, as notes for an oscillator.

use brickfall_engine::{Ending, Event, Spin};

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

/// Two octaves of a major pentatonic scale, in which any run of notes sounds well.
const SCALE: [u16; 11] = [392, 440, 494, 587, 659, 784, 880, 988, 1175, 1319, 1568];

pub fn notes(event: Event) -> Vec<Note> {
    let blip = |from, to, length, loudness| vec![Note { pitch: (from, to), delay: 0, length, loudness }];
    match event {
        Event::Shift => blip(330, 310, 25, 18),
        Event::Turn => blip(520, 620, 40, 25),
        Event::Hold | Event::Undo => blip(440, 290, 80, 35),
        Event::Begin => blip(784, 784, 200, 50),
        // More rows make a longer run, and a combo or a spin starts it higher.
        Event::Lock(lock) if lock.clear.rows != 0 => {
            let first = (lock.clear.combo as usize + 2 * usize::from(lock.clear.spin != Spin::None)).min(5);
            run(&SCALE[first..=first + lock.clear.lines() as usize + usize::from(lock.clear.perfect)], 55)
        }
        Event::Lock(lock) if lock.dropped.is_some() => blip(170, 60, 90, 80),
        Event::Lock(_) => blip(140, 100, 60, 45),
        Event::Level(_) => run(&[587, 784, 1175], 110),
        Event::Over(Ending::Goal) => run(&[392, 587, 784, 988, 1175], 110),
        Event::Over(_) | Event::Wipe => run(&[294, 247, 196, 147], 130),
        _ => Vec::new(),
    }
}

fn run(pitches: &[u16], step: u16) -> Vec<Note> {
    (0..)
        .zip(pitches)
        .map(|(index, &pitch)| Note { pitch: (pitch, pitch), delay: index * step, length: 3 * step, loudness: 50 })
        .collect()
}
