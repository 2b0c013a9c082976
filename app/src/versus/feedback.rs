//! What the player sees and hears as things happen in a match. Each method returns the words for a screen reader.

use brickfall_engine::{Ending, Event, replay::Recorder, versus::Round};
use leptos::prelude::*;

use super::seat::Seat;
use crate::{
    browser::{audio::Audio, clock},
    env::env,
    model::play::{
        announce::Announcer,
        versus::{
            narrator::{self, Narrator},
            plate::Plate,
            sound,
        },
        waiting::Waiting,
    },
};

#[derive(Clone, Copy)]
pub(super) struct Feedback {
    pub audio: Audio,
    narrator: StoredValue<Narrator>,
}

impl Feedback {
    pub fn new() -> Self {
        Self { audio: Audio::attach(), narrator: StoredValue::default() }
    }

    /// Plays the `events` that have brought `round` to where it is. The player's plate and seat are the first.
    pub fn play(self, round: &Round, events: &[(usize, Event)], plates: &[Plate], seats: &[Seat]) -> Vec<String> {
        let mut spoken = Vec::new();
        for (place, (plate, &seat)) in plates.iter().zip(seats).enumerate() {
            let own: Vec<_> = events.iter().filter(|&&(of, _)| of == plate.seat).map(|&(_, event)| event).collect();
            match round.seats().get(plate.seat) {
                Some(recorder) if place == 0 => {
                    spoken.push(self.play_mine(seat, recorder, &own));
                    let waiting = Waiting::of(recorder.game()).rows();
                    spoken.extend(self.narrator.write_value().tell(
                        events,
                        plates,
                        waiting,
                        clock::tick(),
                        &env().text,
                    ));
                }
                Some(recorder) => self.play_rivals(seat, recorder, own),
                None => {}
            }
        }
        spoken
    }

    fn play_mine(self, seat: Seat, recorder: &Recorder, events: &[Event]) -> String {
        for &event in events {
            // Lasting to the end of a round is not yet winning it.
            if event != Event::Over(Ending::Goal) {
                self.audio.play(event);
            }
            self.audio.play_notes(sound::notes(event, true));
        }
        seat.play(events, recorder.stats());
        Announcer { stats: recorder.stats(), pace: None, text: &env().text }.words(events, true)
    }

    fn play_rivals(self, seat: Seat, recorder: &Recorder, mut events: Vec<Event>) {
        events.iter().for_each(|&event| self.audio.play_notes(sound::notes(event, false)));
        // Its wall shows only its clears, or it would flash all the time at the edge of the eye.
        events.retain(|event| event.lock().is_some_and(|lock| lock.clear.rows != 0));
        seat.play(&events, recorder.stats());
    }

    pub fn end_round(self, winner: Option<usize>, plates: &[Plate]) -> String {
        if plates.first().is_some_and(|mine| Some(mine.seat) == winner) {
            self.audio.play(Event::Over(Ending::Goal));
        }
        narrator::verdict(winner, plates, &env().text)
    }
}
