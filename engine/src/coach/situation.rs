//! What a player can see of a game: the coach's only input.

use crate::{Bitboard, Brick, Game, Rules, Shape};

/// One moment of a game, without the seed: the coach cannot see bricks that the player cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    pub(super) rules: Rules,
    pub(super) board: Bitboard,
    pub(super) falling: Brick,
    pub(super) held: Option<Shape>,
    pub(super) can_hold: bool,
    pub(super) queue: Vec<Shape>,
}

impl Situation {
    /// A game as it stands, if a brick is falling.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            rules: *game.rules(),
            board: game.wall().bits().clone(),
            falling: game.falling()?,
            held: game.held(),
            can_hold: game.can_hold(),
            queue: game.queue().to_vec(),
        })
    }

    /// The brick to be placed, with hold pressed first or not, if it is known and has room.
    pub(super) fn brick(&self, hold: bool) -> Option<Brick> {
        if !hold {
            return Some(self.falling);
        }
        let shape = self.held.or(self.queue.first().copied()).filter(|_| self.can_hold)?;
        self.rules.spawn(&self.board, shape)
    }
}
