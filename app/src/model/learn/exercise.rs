//! One board of a lesson, or one puzzle, as the trainer plays it.

use brickfall_engine::{
    Action, Event, Game, Handling, Input, Key, Lock, Options,
    coach::Situation,
    puzzle::{Condition, Puzzle, Solution, Step},
    versus::Arrival,
};

use super::{moment::Moment, unsolved::Unsolved};

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub puzzle: Puzzle,
    /// The presses that solve it, hard drops included. Without any it has no hint and no solution to show.
    pub solution: Vec<Key>,
    /// Why it has none.
    pub unsolved: Option<Unsolved>,
    pub condition: Option<Condition>,
    /// The rows of garbage that wait beside the wall.
    pub waiting: u8,
    /// The height of the wall.
    pub rows: u8,
    /// How many of the coming bricks are shown.
    pub previews: u8,
    /// It teaches the projection, which is then shown whatever the settings say, and the ghost is not.
    pub is_by_projection: bool,
}

impl Exercise {
    /// `solution` is empty if the solver gave up.
    pub fn new(puzzle: Puzzle, solution: &[Step]) -> Self {
        let Options { rows, queue: previews, .. } = puzzle.header(Handling::STANDARD).options;
        let mut exercise = Self {
            puzzle,
            solution: Vec::new(),
            unsolved: None,
            condition: None,
            waiting: 0,
            rows,
            previews,
            is_by_projection: false,
        };
        exercise.solution = keys(exercise.game(), solution).unwrap_or_default();
        exercise.unsolved = exercise.solution.is_empty().then_some(Unsolved::GaveUp);
        exercise
    }

    pub fn without_solution(puzzle: Puzzle, why: Unsolved) -> Self {
        Self { unsolved: Some(why), ..Self::new(puzzle, &[]) }
    }

    /// With what the solver has found out.
    pub fn answered(puzzle: Puzzle, answer: &Solution) -> Self {
        match answer {
            Solution::Found(steps) => Self::new(puzzle, steps),
            _ => Self { unsolved: Unsolved::of(answer), ..Self::new(puzzle, &[]) },
        }
    }

    /// Each brick of the solution: as it enters, and how it locks.
    pub(super) fn line(&self) -> Vec<(Moment, Lock)> {
        let (mut moment, mut line) = (Moment::first(self), Vec::new());
        let mut entry = moment.clone();
        for &key in &self.solution {
            let mut goes_on = true;
            while goes_on {
                let events;
                (events, goes_on) = moment.step(key);
                if let Some(lock) = events.iter().find_map(Event::lock) {
                    line.push((std::mem::replace(&mut entry, moment.clone()), lock));
                }
            }
        }
        line
    }

    /// Its game, with any garbage ready to enter.
    pub(super) fn game(&self) -> Game {
        let mut header = self.puzzle.header(Handling::STANDARD);
        (header.options.rows, header.options.queue) = (self.rows, self.previews);
        let mut game = header.game().expect("a puzzle is playable, and a lesson's stack fits its wall");
        game.apply(0, Input::Attack(Arrival::new(1, 1, self.waiting)));
        game.advance(game.waiting().first().map_or(0, |packet| packet.ripe_at));
        game
    }
}

fn keys(mut game: Game, steps: &[Step]) -> Option<Vec<Key>> {
    let mut keys = Vec::new();
    for step in steps {
        keys.extend(Situation::of(&game)?.way_to(step.hold, step.place.brick, step.place.spin)?.keys);
        keys.push(Key::Tap(Action::HardDrop));
        step.inputs(&game)?.into_iter().for_each(|input| _ = game.apply(0, input));
    }
    Some(keys)
}
