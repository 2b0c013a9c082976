//! The board: its filled cells and what each was filled by.

use crate::{Bitboard, Shape};

/// What fills a cell of the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Block {
    /// Part of a locked brick.
    Brick(Shape),
    /// Part of a garbage row.
    Garbage,
}

impl Block {
    /// The brick's letter, or `x` for garbage.
    pub const fn letter(self) -> char {
        match self {
            Self::Brick(shape) => shape.letter(),
            Self::Garbage => 'x',
        }
    }

    /// The block with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        if letter.eq_ignore_ascii_case(&'x') {
            Some(Self::Garbage)
        } else {
            Shape::from_letter(letter).map(Self::Brick)
        }
    }
}

/// The board. [`Rules::wall`](crate::Rules::wall) makes an empty one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall {
    bits: Bitboard,
    /// Row by row from the floor to the ceiling.
    blocks: Vec<Option<Block>>,
}

impl Wall {
    pub(crate) fn new(columns: u8, rows: u8) -> Self {
        let bits = Bitboard::new(columns, rows);
        Self { blocks: vec![None; (bits.columns() * bits.ceiling()) as usize], bits }
    }

    /// The filled cells alone, for collision tests.
    pub fn bits(&self) -> &Bitboard {
        &self.bits
    }

    /// What fills a cell; nothing outside the wall.
    pub fn get(&self, x: i32, y: i32) -> Option<Block> {
        self.blocks[self.index(x, y)?]
    }

    /// Fills a cell. One outside the wall is left alone.
    pub fn fill(&mut self, x: i32, y: i32, block: Block) {
        if let Some(index) = self.index(x, y) {
            self.blocks[index] = Some(block);
            self.bits.fill(x, y);
        }
    }

    /// Every cell up to the highest filled row, row by row from the floor.
    pub fn blocks(&self) -> &[Option<Block>] {
        &self.blocks[..(self.bits.columns() * self.bits.height()) as usize]
    }

    /// Deletes the full rows and returns them, as bit `y` for row `y`, with how many were garbage.
    pub(crate) fn clear_full_rows(&mut self) -> (u64, u32) {
        let (full, width) = (self.bits.full_rows(), self.bits.columns() as usize);
        let (mut left, mut dug) = (full, 0);
        while let Some(y) = left.checked_ilog2() {
            left ^= 1 << y;
            self.bits.remove_row(y as usize);
            let blocks = &mut self.blocks[y as usize * width..];
            dug += u32::from(blocks[..width].contains(&Some(Block::Garbage)));
            blocks.copy_within(width.., 0);
            let top = blocks.len() - width;
            blocks[top..].fill(None);
        }
        (full, dug)
    }

    /// Lifts the stack on a row of garbage. Returns false if there is no room under the ceiling.
    pub(crate) fn push_garbage(&mut self, hole: i32) -> bool {
        if self.bits.height() == self.bits.ceiling() {
            return false;
        }
        let width = self.bits.columns() as usize;
        let top = self.blocks.len() - width;
        self.bits.lift();
        self.blocks.copy_within(..top, width);
        self.blocks[..width].fill(None);
        for x in (0..self.bits.columns()).filter(|&x| x != hole) {
            self.fill(x, 0, Block::Garbage);
        }
        true
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.bits.columns()).contains(&x) && (0..self.bits.ceiling()).contains(&y);
        inside.then(|| (y * self.bits.columns() + x) as usize)
    }
}
