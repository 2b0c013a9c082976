//! A step of a solution: its text, and the inputs that play it.

use std::fmt;

use crate::bot::Move;
use crate::coach::Situation;
use crate::{Action, Facing, Game, Input, Key, Mode, Rules, Shape, Spin};

/// One brick of a solution.
///
/// As text it is `shape,facing,x,y,spin`, after a `+` if hold is pressed first: `+t,2,3,-1,2`. The facing counts
/// clockwise turns, `x` and `y` are the brick's, and the spin is 0 for none, 1 for a mini or 2.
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

    /// Reads its text.
    pub fn read(text: &str) -> Option<Self> {
        let &[shape, facing, x, y, spin] = &text.trim_start_matches('+').split(',').collect::<Vec<_>>()[..] else {
            return None;
        };
        let shape = Shape::from_letter(shape.parse().ok()?)?;
        let facing = *Facing::ALL.get(facing.parse::<usize>().ok()?)?;
        let spin = *[Spin::None, Spin::Mini, Spin::Full].get(spin.parse::<usize>().ok()?)?;
        let (x, y): (i8, i8) = (x.parse().ok()?, y.parse().ok()?);
        let brick = Rules::from(Mode::Versus).brick(shape, facing, x.into(), y.into())?;
        Some(Self::new(text.starts_with('+'), Move::new(brick, spin)))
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

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (hold, Move { brick, spin }) = (if self.hold { "+" } else { "" }, self.place);
        write!(out, "{hold}{},{},{},{},{}", brick.shape.letter(), brick.facing as u8, brick.x, brick.y, spin as u8)
    }
}
