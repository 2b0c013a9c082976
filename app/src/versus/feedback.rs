//! What the player sees and hears as things happen in a match. Each method returns the words for a screen reader.

use brickfall_engine::{Ending, Event, Mode, replay::Recorder};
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
pub struct Feedback {
    pub audio: Audio,
    narrator: StoredValue<Narrator>,
}

impl Feedback {
    pub fn attach() -> Self {
        Self { audio: Audio::attach(), narrator: StoredValue::default() }
    }

    /// Plays the `events` that have brought the `recorders` to where they are. The `seats` show the first `plates`.
    pub fn play(
        self,
        recorders: &[&Recorder],
        events: &[(usize, Event)],
        plates: &[Plate],
        seats: &[Seat],
    ) -> Vec<String> {
        let (mut spoken, mut waiting) = (Vec::new(), 0);
        for (plate, &seat) in plates.iter().zip(seats) {
            let own: Vec<_> = events.iter().filter(|&&(of, _)| of == plate.seat).map(|&(_, event)| event).collect();
            match recorders.get(plate.seat) {
                Some(recorder) if plate.is_me => {
                    spoken.push(self.play_mine(seat, recorder, &own));
                    waiting = Waiting::of(recorder.game()).rows();
                }
                Some(recorder) => self.play_rivals(seat, recorder, own),
                None => {}
            }
        }
        spoken.extend(self.narrator.write_value().tell(events, plates, waiting, clock::tick(), &env().text));
        spoken
    }

    fn play_mine(self, seat: Seat, recorder: &Recorder, events: &[Event]) -> String {
        for &event in events {
            // Lasting to the end of a round is not yet winning it.
            if event != Event::Over(Ending::Goal) || recorder.header().mode != Mode::Versus {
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
        if plates.iter().any(|plate| plate.is_me && Some(plate.seat) == winner) {
            self.audio.play(Event::Over(Ending::Goal));
        }
        narrator::verdict(winner, plates, &env().text)
    }
}
