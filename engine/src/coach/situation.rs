//! What a player can see of a game: the coach's only input.

use crate::rules::scoring::Streak;
use crate::{Bitboard, Brick, Game, Millis, Rules, Shape};

/// One moment of a game, without the seed: the coach cannot see bricks that the player cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    pub(crate) rules: Rules,
    pub(crate) board: Bitboard,
    pub(crate) falling: Brick,
    pub(crate) held: Option<Shape>,
    pub(crate) can_hold: bool,
    pub(crate) queue: Vec<Shape>,
    /// The shapes that are left in the bag after the queue, one bit each.
    pub(crate) bag: u8,
    pub(crate) streak: Streak,
    /// The attacks that wait, oldest first: the rows of each, and the time until they are ripe.
    pub(crate) waiting: Vec<(u32, Millis)>,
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
            bag: game.bag(),
            streak: game.streak(),
            waiting: game
                .waiting()
                .iter()
                .map(|packet| (packet.rows, packet.ripe_at.saturating_sub(game.now())))
                .collect(),
        })
    }

    /// The brick to be placed, with hold pressed first or not, if it is known and has room.
    pub(crate) fn brick(&self, hold: bool) -> Option<Brick> {
        if !hold {
            return Some(self.falling);
        }
        let shape = self.held.or(self.queue.first().copied()).filter(|_| self.can_hold)?;
        self.rules.spawn(&self.board, shape)
    }
}
