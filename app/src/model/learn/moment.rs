//! An exercise at one moment: its game, and the engine's judgement of it. Undo keeps clones.

use brickfall_engine::{
    Action, Cell, Event, Frame, Game, Input, Key, Millis,
    puzzle::{Attempt, Condition, Standing},
};

use super::exercise::Exercise;

/// How a try has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    OutOfBricks,
    ToppedOut,
    Broke(Condition),
    /// The solution has been played to the player.
    Shown,
}

#[derive(Clone, Debug)]
pub struct Moment {
    pub game: Game,
    pub verdict: Option<Verdict>,
    /// The back-to-back clears in a row.
    pub back_to_back: u32,
    attempt: Attempt,
    condition: Option<Condition>,
}

impl Moment {
    pub fn first(exercise: &Exercise) -> Self {
        let (game, attempt) = (exercise.game(), exercise.puzzle.attempt());
        Self { game, verdict: None, back_to_back: 0, attempt, condition: exercise.condition }
    }

    pub fn bricks_left(&self) -> usize {
        self.attempt.bricks_left()
    }

    pub fn to_do(&self) -> u32 {
        self.attempt.to_do()
    }

    /// Whether the two have the same stack, bricks to come, combo and back-to-back, and the same still to do.
    pub fn is_like(&self, other: &Self) -> bool {
        self.attempt == other.attempt
            && self.game.wall().bits() == other.game.wall().bits()
            && self.game.has_streak_of(&other.game)
    }

    /// The game deals more bricks than the exercise has, and hold must not bring one of those in.
    pub fn allows(&self, action: Action) -> bool {
        self.verdict.is_none() && (action != Action::Hold || self.bricks_left() > 1)
    }

    pub fn apply(&mut self, time: Millis, input: Input) -> Vec<Event> {
        if matches!(input, Input::Press(action) | Input::Step(action) if !self.allows(action)) {
            return Vec::new();
        }
        let events = self.game.apply(time, input).to_vec();
        for lock in events.iter().filter_map(Event::lock) {
            self.attempt.follow(&lock);
            if lock.clear.rows != 0 {
                self.back_to_back = if lock.clear.back_to_back { self.back_to_back + 1 } else { 0 };
            }
            let broken = self.condition.filter(|condition| !condition.is_kept(&self.game, &lock));
            self.verdict = broken.map(Verdict::Broke).or(match self.attempt.standing() {
                Standing::Solved => Some(Verdict::Solved),
                Standing::Failed => Some(Verdict::OutOfBricks),
                Standing::Open => None,
            });
            // The last brick comes out of hold by itself.
            if self.bricks_left() == 1 && self.game.held().is_some() {
                self.game.apply(time, Input::Step(Action::Hold));
            }
        }
        self.verdict = self.verdict.or(self.game.ending().map(|_| Verdict::ToppedOut));
        events
    }

    /// Takes the brick one step on by `key`. Returns what happened, and whether the key has more to do.
    pub fn step(&mut self, key: Key) -> (Vec<Event>, bool) {
        let before = self.game.falling();
        let events = self.apply(self.game.now(), Input::Step(key.action()));
        (events, matches!(key, Key::Held(_)) && self.game.falling() != before)
    }

    /// The game with none but the exercise's bricks.
    pub fn frame(&self, ghost: bool) -> Frame {
        let (mut frame, left) = (Frame::of(&self.game, ghost), self.bricks_left());
        frame.hold = frame.hold.filter(|_| left > 1);
        frame.next.truncate(left.saturating_sub(1 + usize::from(frame.hold.is_some())));
        if self.verdict.is_some() {
            frame.cells.iter_mut().filter(|cell| !matches!(cell, Cell::Locked(_))).for_each(|cell| *cell = Cell::Empty);
            frame.projection = None;
        }
        frame
    }
}
