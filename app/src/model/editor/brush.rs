//! Painting cells.

use brickfall_engine::{Block, Shape, puzzle::Draft};

use super::SHAPES;

pub const COLUMNS: usize = 10;

/// A cell, counted from the left wall and from the floor.
pub type Spot = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Cell(Block),
    /// A row of garbage, with its hole at the cell.
    Row,
    Eraser,
}

impl Brush {
    pub const GREY: Self = Self::Cell(Block::Garbage);

    pub fn all() -> impl Iterator<Item = Self> {
        let bricks = SHAPES.into_iter().map(|shape: Shape| Self::Cell(Block::Brick(shape)));
        [Self::GREY, Self::Row, Self::Eraser].into_iter().chain(bricks)
    }

    /// The key that chooses it.
    pub fn letter(self) -> char {
        match self {
            Self::Cell(block) => block.letter(),
            Self::Row => 'r',
            Self::Eraser => 'e',
        }
    }

    /// What a stroke that begins at `spot` paints with: on a cell of the brush's own colour, it erases.
    pub fn starting_at(self, draft: &Draft, spot: Spot) -> Self {
        if block_at(draft, spot).map(Self::Cell) == Some(self) { Self::Eraser } else { self }
    }

    pub fn paint(self, draft: &mut Draft, (x, y): Spot) {
        let blocks = &mut draft.start.blocks;
        blocks.resize(blocks.len().max(COLUMNS * (y + 1)), None);
        let row = &mut blocks[COLUMNS * y..][..COLUMNS];
        if self == Self::Row {
            row.fill(Some(Block::Garbage));
        }
        row[x] = if let Self::Cell(block) = self { Some(block) } else { None };
        let filled = blocks.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        blocks.truncate(filled.next_multiple_of(COLUMNS));
    }
}

pub fn block_at(draft: &Draft, (x, y): Spot) -> Option<Block> {
    *draft.start.blocks.get(COLUMNS * y + x)?
}

/// The cells after `from` on a straight line to `to`. A quick finger passes several between two events.
pub fn line(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
    let between = move |from: usize, to: usize, step: usize| (from * (steps - step) + to * step + steps / 2) / steps;
    (1..=steps).map(move |step| (between(from.0, to.0, step), between(from.1, to.1, step)))
}
