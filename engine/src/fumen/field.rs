//! A fumen's board, which each page stores as runs of differences from the page before.

use super::digits::{Reader, write_number};
use super::{COLUMNS, FumenError, ROWS};
use crate::{Block, Facing, Mode, Rules, Shape};

/// The board, and one row under its floor that can rise into it.
pub(super) const CELLS: usize = (ROWS + 1) * COLUMNS;
/// What each colour stands for.
const COLOURS: [Option<Block>; 9] = {
    const fn brick(shape: Shape) -> Option<Block> {
        Some(Block::Brick(shape))
    }
    use Shape::{I, J, L, O, S, T, Z};
    [None, brick(I), brick(L), brick(O), brick(Z), brick(T), brick(J), brick(S), Some(Block::Garbage)]
};
/// The difference that stands for no change.
const SAME: u32 = 8;

/// A page's own brick, as fumen packs it: one of eight colours, one of four turns and a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PageBrick {
    pub shape: Shape,
    pub number: u32,
}

impl PageBrick {
    /// The brick that `number` stands for, unless its colour is that of an empty cell.
    pub fn of(number: u32) -> Option<Self> {
        let Some(Block::Brick(shape)) = COLOURS[number as usize % 8] else { return None };
        Some(Self { shape, number })
    }
}

/// Colours, top row first.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Field([[u8; COLUMNS]; ROWS + 1]);

impl Field {
    pub const EMPTY: Self = Self([[0; COLUMNS]; ROWS + 1]);

    pub fn of(blocks: &[Option<Block>]) -> Result<Self, FumenError> {
        if !blocks.len().is_multiple_of(COLUMNS) || blocks.len() > ROWS * COLUMNS {
            return Err(FumenError::Unfit);
        }
        let mut field = Self::EMPTY;
        for (cell, block) in field.0[..ROWS].iter_mut().rev().flatten().zip(blocks) {
            *cell = COLOURS.iter().position(|colour| colour == block).ok_or(FumenError::Unfit)? as u8;
        }
        Ok(field)
    }

    pub fn blocks(&self) -> Vec<Option<Block>> {
        let top = self.0[..ROWS].iter().position(|&row| row != [0; COLUMNS]).unwrap_or(ROWS);
        self.0[top..ROWS].iter().rev().flatten().map(|&colour| COLOURS[usize::from(colour)]).collect()
    }

    /// Applies a page's differences, and returns how many of the following pages leave theirs out.
    pub fn read(&mut self, reader: &mut Reader) -> Result<u32, FumenError> {
        let mut cells = self.0.as_flattened_mut();
        while !cells.is_empty() {
            let run = reader.number(2)?;
            let (difference, length) = (run / CELLS as u32, run as usize % CELLS + 1);
            for cell in cells.split_off_mut(..length).ok_or(FumenError::Damaged)? {
                let colour = (u32::from(*cell) + difference).checked_sub(SAME);
                *cell = colour.filter(|&colour| colour < COLOURS.len() as u32).ok_or(FumenError::Damaged)? as u8;
            }
            if (difference, length) == (SAME, CELLS) {
                return reader.number(1);
            }
        }
        Ok(0)
    }

    pub fn write(&self, text: &mut String, before: &Self) {
        let cells = self.0.as_flattened().iter().zip(before.0.as_flattened());
        let differences: Vec<_> = cells.map(|(&new, &old)| SAME + u32::from(new) - u32::from(old)).collect();
        for run in differences.chunk_by(|a, b| a == b) {
            write_number(text, run[0] * CELLS as u32 + run.len() as u32 - 1, 2);
        }
        if self == before {
            write_number(text, 0, 1);
        }
    }

    pub fn lock(&mut self, PageBrick { shape, number }: PageBrick) -> Result<(), FumenError> {
        let (colour, turn, cell) = (number % 8, number / 8 % 4, number / 32);
        // For I, S and Z, fumen gives opposite facings the same cells, so pick the facing that matches.
        let facing = match (shape, turn.is_multiple_of(2)) {
            (Shape::I, true) => Facing::Up,
            (Shape::S | Shape::Z, true) => Facing::Down,
            (Shape::I | Shape::S, false) => Facing::Left,
            (Shape::Z, false) => Facing::Right,
            _ => [Facing::Down, Facing::Right, Facing::Up, Facing::Left][turn as usize],
        };
        let (x, y) = (cell as i32 % COLUMNS as i32, ROWS as i32 - 1 - cell as i32 / COLUMNS as i32);
        let brick = Rules::from(Mode::Zen).brick(shape, facing, x - 1, y - if shape == Shape::O { 3 } else { 2 });
        for (x, y) in brick.ok_or(FumenError::Damaged)?.cells() {
            let row = self.0[..ROWS].iter_mut().nth_back(y as usize);
            *row.and_then(|row| row.get_mut(x as usize)).ok_or(FumenError::Damaged)? = colour as u8;
        }
        Ok(())
    }

    pub fn clear_full_rows(&mut self) {
        for row in 0..ROWS {
            if !self.0[row].contains(&0) {
                self.0[..=row].rotate_right(1);
                self.0[0] = [0; COLUMNS];
            }
        }
    }

    pub fn rise(&mut self) {
        self.0.rotate_left(1);
        self.0[ROWS] = [0; COLUMNS];
    }

    pub fn mirror(&mut self) {
        self.0[..ROWS].iter_mut().for_each(|row| row.reverse());
    }
}
