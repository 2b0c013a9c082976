//! A puzzle in the real game.

use brickfall_engine::puzzle::{Attempt, Puzzle, Step};
use brickfall_engine::{Event, Game, Handling, Input};

#[derive(Clone)]
pub struct Play {
    pub game: Game,
    pub attempt: Attempt,
}

impl Play {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { game: puzzle.header(Handling::STANDARD).game().unwrap(), attempt: puzzle.attempt() }
    }

    pub fn input(&mut self, input: Input) {
        self.game.apply(0, input).iter().filter_map(Event::lock).for_each(|lock| self.attempt.follow(&lock));
    }

    pub fn after(&self, step: Step) -> Self {
        let mut next = self.clone();
        step.inputs(&self.game).unwrap().into_iter().for_each(|input| next.input(input));
        next
    }
}
