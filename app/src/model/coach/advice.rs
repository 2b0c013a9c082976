//! What the coach tells a player during a game.

use brickfall_engine::{Action, Brick, Facing, Key, Rules};
use serde::{Deserialize, Serialize};

use crate::model::{input::control::Control, text::Text};

/// A brick's box stands at most this far left of the wall, or under its floor.
const MARGIN: i32 = 4;

/// A brick at its place as one number, to cross from the coach's worker to a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place(pub u32);

impl Place {
    pub fn of(brick: Brick) -> Self {
        let (x, y) = ((brick.x + MARGIN) as u8, (brick.y + MARGIN) as u8);
        Self(u32::from_le_bytes([brick.shape as u8, brick.facing as u8, x, y]))
    }

    pub fn brick(self, rules: &Rules) -> Option<Brick> {
        let [shape, facing, x, y] = self.0.to_le_bytes();
        let shape = rules.shapes().iter().copied().find(|&known| known as u8 == shape)?;
        rules.brick(shape, *Facing::ALL.get(usize::from(facing))?, i32::from(x) - MARGIN, i32::from(y) - MARGIN)
    }
}

/// Where the coach would put a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub place: Place,
    /// It is the brick that hold brings in, which may have the same shape as the falling one.
    pub holds: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// A hint would unrank this game.
    Warning,
    /// The hint is for the brick that hold brings in.
    Hold,
    /// The coach could not be asked.
    Failed,
    /// The drill took the brick back, and these are the shortest keys for it.
    Redo(Vec<Key>),
}

impl Advice {
    pub fn words(&self, text: &Text) -> String {
        let mut words = text.get(match self {
            Self::Warning => "game.hint_warning",
            Self::Hold => "game.hint_hold",
            Self::Failed => "game.hint_failed",
            Self::Redo(_) => "game.drill_again",
        });
        if let Self::Redo(keys) = self {
            for &key in keys.iter().chain(&[Key::Tap(Action::HardDrop)]) {
                let table = if matches!(key, Key::Held(_)) { "game.drill_" } else { "control." };
                words = words + "\n" + &text.get(&[table, Control::Play(key.action()).name()].concat());
            }
        }
        words
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::text::english;

    #[test]
    fn the_drill_spells_out_its_keys() {
        let keys = vec![Key::Held(Action::Left), Key::Tap(Action::Right), Key::Tap(Action::Clockwise)];
        let words = Advice::Redo(keys).words(&english());
        assert_eq!(words, "Again, like this:\nHold left to the wall\nMove right\nRotate right\nHard drop");
    }
}
