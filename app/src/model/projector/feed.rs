//! Which part of its replay a player's page sends next.

use std::collections::VecDeque;

use brickfall_engine::Millis;

use super::walls::{Piece, Receipt};
use crate::model::scores::games;

/// A piece repeats what this many before it held, so that servers who take turns each get all of a game.
const OVERLAP: usize = 8;

/// The sending of one game.
#[derive(Debug)]
pub struct Feed {
    run: u32,
    /// What the latest receipts said that their servers hold.
    held: VecDeque<u32>,
}

impl Feed {
    /// `run` tells this game from the player's others.
    pub fn new(run: u32) -> Self {
        Self { run, held: [0].into() }
    }

    /// `replay` is the whole game so far.
    pub fn piece(&self, replay: &[u8], clock: Millis) -> Piece {
        let from = self.held.iter().copied().min().unwrap_or(0).min(replay.len() as u32);
        Piece { run: self.run, from, replay: games::encode(&replay[from as usize..]), clock }
    }

    pub fn note(&mut self, receipt: Receipt) {
        if self.held.len() == OVERLAP {
            self.held.pop_front();
        }
        self.held.push_back(receipt.held);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_goes_back_to_the_least_that_a_recent_server_held() {
        let (mut feed, replay) = (Feed::new(1), [7; 200]);
        let mut after = |held| {
            feed.note(Receipt { held, wait: 0 });
            feed.piece(&replay, 0).from
        };
        assert_eq!([10, 20, 30, 40, 50, 60, 70, 80, 90].map(&mut after), [0, 0, 0, 0, 0, 0, 0, 10, 20]);
        assert_eq!([0, 100].map(&mut after), [0, 0], "a server has restarted");
    }
}
