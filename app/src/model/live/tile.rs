//! A wall of a crowd, as a picture with one pixel a cell.

use brickfall_engine::{Block, Cell, Frame, Game};

use crate::model::play::waiting::Waiting;

/// The meter's column, and the wall's.
pub const WIDTH: usize = 11;
pub const HEIGHT: usize = 20;

/// The letters of the meter's rows, beside those of the bricks.
pub const RIPE: char = '!';
pub const UNRIPE: char = '?';

/// A letter for each pixel that is filled, top row first.
pub type Picture = [Option<char>; WIDTH * HEIGHT];

pub fn picture(game: &Game) -> Picture {
    let (frame, waiting) = (Frame::of(game, false), Waiting::of(game));
    std::array::from_fn(|pixel| {
        let (column, row) = (pixel % WIDTH, HEIGHT - 1 - pixel / WIDTH);
        match frame.index(column as i32 - 1, row as i32).map(|index| frame.cells[index]) {
            None if row < waiting.ripe as usize => Some(RIPE),
            None if row < waiting.rows() as usize => Some(UNRIPE),
            Some(Cell::Locked(block)) => Some(block.letter()),
            Some(Cell::Falling(shape)) => Some(Block::Brick(shape).letter()),
            _ => None,
        }
    })
}

#[cfg(test)]
mod tests {
    use brickfall_engine::{Action, Handling, Input, Mode, versus::Arrival};

    use super::*;

    #[test]
    fn the_meter_stands_to_the_left_of_the_wall() {
        let mut game = Game::new(Mode::Versus.into(), Handling::STANDARD, 524);
        game.apply(1600, Input::Step(Action::HardDrop));
        game.apply(1700, Input::Attack(Arrival::new(1, 1, 2)));
        game.apply(2300, Input::Attack(Arrival::new(1, 2, 1)));
        let row = |row: &[Option<char>]| row.iter().map(|pixel| pixel.unwrap_or('.')).collect::<String>();
        let rows: Vec<_> = picture(&game).chunks(WIDTH).map(row).collect();
        assert_eq!(rows[HEIGHT - 4..], ["...........", "?..........", "!....t.....", "!...ttt...."]);
    }
}
