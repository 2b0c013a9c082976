//! Rounds between bots whose brains take no time, for the tests and the benchmarks.

use brickfall_engine::Millis;
use brickfall_engine::bot::{Brain, Level, Pilot};
use brickfall_engine::versus::Round;

pub fn level(number: u8) -> Level {
    Level::new(number).expect("there is such a level")
}

pub struct Table {
    pub round: Round,
    pilots: Vec<Pilot>,
    brain: Brain,
}

impl Table {
    pub fn new(seed: u64, levels: &[Level]) -> Self {
        let handlings: Vec<_> = levels.iter().map(|level| level.handling()).collect();
        let pilots = (0..).zip(levels).map(|(seat, &level)| Pilot::new(level, seed << 8 | seat)).collect();
        Self { round: Round::new(seed, &handlings), pilots, brain: Brain::new() }
    }

    /// Plays up to the time `to`, or to the round's end.
    pub fn play(&mut self, to: Millis) {
        while !self.round.is_over() && self.round.now() < to {
            for (seat, pilot) in self.pilots.iter_mut().enumerate() {
                let inputs = pilot.press(self.round.seats()[seat].game());
                self.round.apply(self.round.now(), inputs.into_iter().map(|input| (seat, input)));
                if let Some(question) = pilot.question(self.round.seats()[seat].game()) {
                    pilot.hear(self.brain.answer(&question));
                }
            }
            let due = self.pilots.iter().filter_map(Pilot::next_due).chain(self.round.next_due());
            self.round.advance(due.fold(to, Millis::min));
        }
    }
}
