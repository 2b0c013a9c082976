//! From a step of a solution to the inputs that play it.

use crate::bot::Move;
use crate::coach::Situation;
use crate::{Action, Game, Input, Key};

/// One brick of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Whether hold is pressed first.
    pub hold: bool,
    /// Where the brick goes.
    pub place: Move,
}

impl Step {
    /// A brick at `place`, with `hold` pressed first or not.
    pub const fn new(hold: bool, place: Move) -> Self {
        Self { hold, place }
    }

    /// The single moves that play it in `game`, up to the hard drop; none if no keys lead there.
    pub fn inputs(&self, game: &Game) -> Option<Vec<Input>> {
        let way = Situation::of(game)?.way_to(self.hold, self.place.brick, self.place.spin)?;
        let (mut trial, mut inputs) = (game.clone(), Vec::new());
        for key in way.keys.into_iter().chain([Key::Tap(Action::HardDrop)]) {
            // A held key is the same as steps until one does nothing.
            loop {
                let (before, input) = (trial.falling(), Input::Step(key.action()));
                trial.apply(0, input);
                let is_held = matches!(key, Key::Held(_));
                inputs.extend((!is_held || trial.falling() != before).then_some(input));
                if !is_held || trial.falling() == before {
                    break;
                }
            }
        }
        Some(inputs)
    }
}
