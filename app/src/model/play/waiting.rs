//! The garbage that waits beside a wall, as its meter shows it.

use brickfall_engine::{Game, Millis};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waiting {
    /// The rows that enter when a brick locks without a clear.
    pub ripe: u32,
    /// The rows that have only just arrived.
    pub unripe: u32,
}

impl Waiting {
    pub fn of(game: &Game) -> Self {
        let mut waiting = Self::default();
        for packet in game.waiting() {
            let rows = if packet.ripe_at <= game.now() { &mut waiting.ripe } else { &mut waiting.unripe };
            *rows = rows.saturating_add(packet.rows);
        }
        waiting
    }

    /// When more rows will be ripe, on the game's clock. The game has no timer for that.
    pub fn next_change(game: &Game) -> Option<Millis> {
        let mut times = game.waiting().iter().map(|packet| packet.ripe_at);
        times.find(|&ripe_at| ripe_at > game.now()).filter(|_| game.ending().is_none())
    }

    pub fn rows(self) -> u32 {
        self.ripe.saturating_add(self.unripe)
    }
}

/// Whether the stack is near the top, or will be with the garbage that waits.
pub fn in_danger(game: &Game) -> bool {
    let wall = game.wall().bits();
    let height = (wall.height() as u32).saturating_add(Waiting::of(game).rows());
    game.ending().is_none() && height > wall.rows() as u32 * 3 / 4
}

#[cfg(test)]
mod tests {
    use brickfall_engine::{Handling, Input, Mode, versus::Arrival};

    use super::*;

    #[test]
    fn each_attack_ripens_half_a_second_after_it_arrived() {
        let mut game = Game::new(Mode::Versus.into(), Handling::STANDARD, 7);
        game.apply(4000, Input::Attack(Arrival::new(1, 1, 4)));
        game.apply(4300, Input::Attack(Arrival::new(1, 2, 30)));
        let mut at = |time| {
            game.advance(time);
            let Waiting { ripe, unripe } = Waiting::of(&game);
            (ripe, unripe, Waiting::next_change(&game))
        };
        assert_eq!([at(4499), at(4500), at(4800)], [(0, 34, Some(4500)), (4, 30, Some(4800)), (34, 0, None)]);
    }
}
