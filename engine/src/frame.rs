//! What to draw.

use crate::{Block, Brick, Game, Mask, Rules, Shape};

/// One cell as a player sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing is there.
    #[default]
    Empty,
    /// Part of the stack.
    Locked(Block),
    /// Part of the falling brick.
    Falling(Shape),
    /// Where the falling brick would land.
    Ghost(Shape),
    /// Where a brick is advised to go. Only [`Frame::suggest`] draws it.
    Hint(Shape),
}

/// The 1×4 strip that marks the falling brick's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Projection {
    /// The brick that lights it.
    pub shape: Shape,
    /// The lit cells, leftmost in the high bit of four.
    pub lit: u8,
    /// The column of its first cell, which may be outside the wall.
    pub x: i32,
    /// The row just under the brick: -1 when the brick is on the floor.
    pub y: i32,
}

/// A picture of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// The wall's width.
    pub columns: usize,
    /// The wall's visible height.
    pub rows: usize,
    /// The rows that are drawn above the wall, so that a new brick is wholly visible.
    pub rows_above: usize,
    /// Those rows and then the wall's, top row first.
    pub cells: Vec<Cell>,
    /// The coming bricks, soonest first, each centred in a 4×4 box.
    pub next: Vec<(Shape, Mask)>,
    /// The held brick, centred likewise.
    pub hold: Option<(Shape, Mask)>,
    /// Whether hold can be used now.
    pub can_hold: bool,
    /// The projection, while a brick is falling.
    pub projection: Option<Projection>,
}

impl Frame {
    /// An empty wall, as it looks before a game.
    pub fn empty(rules: &Rules) -> Self {
        let (columns, rows) = (rules.options().columns.into(), rules.options().rows.into());
        let rows_above = rules.rows_above();
        Self {
            columns,
            rows,
            rows_above,
            cells: vec![Cell::Empty; columns * (rows + rows_above)],
            next: Vec::new(),
            hold: None,
            can_hold: true,
            projection: None,
        }
    }

    /// A game as it stands, with or without the ghost.
    pub fn of(game: &Game, ghost: bool) -> Self {
        let preview = |shape| (shape, game.rules().preview(shape));
        let mut frame = Self {
            next: game.queue().iter().copied().map(preview).collect(),
            hold: game.held().map(preview),
            can_hold: game.can_hold(),
            ..Self::empty(game.rules())
        };
        for (cells, blocks) in frame.cells.rchunks_mut(frame.columns).zip(game.wall().blocks().chunks(frame.columns)) {
            for (cell, block) in cells.iter_mut().zip(blocks) {
                *cell = block.map_or(Cell::Empty, Cell::Locked);
            }
        }
        if let Some(brick) = game.falling() {
            let shape = brick.shape;
            if ghost {
                frame.paint(game.wall().bits().landing(brick), Cell::Ghost(shape));
            }
            frame.paint(brick, Cell::Falling(shape));
            frame.projection =
                Some(Projection { shape, lit: brick.mask.projection(), x: brick.x, y: brick.bottom() - 1 });
        }
        frame
    }

    /// Where the cell at `x`, `y` stands in [`Frame::cells`], if it is drawn.
    pub fn index(&self, x: i32, y: i32) -> Option<usize> {
        let x = usize::try_from(x).ok().filter(|&x| x < self.columns)?;
        let row = (self.rows + self.rows_above - 1).checked_sub(usize::try_from(y).ok()?)?;
        Some(row * self.columns + x)
    }

    /// Marks the place of `brick` as a hint, under the falling brick and over its ghost.
    pub fn suggest(&mut self, brick: Brick) {
        for (x, y) in brick.cells() {
            if let Some(cell @ (Cell::Empty | Cell::Ghost(_))) = self.index(x, y).map(|index| &mut self.cells[index]) {
                *cell = Cell::Hint(brick.shape);
            }
        }
    }

    /// Draws `cell` wherever `brick` is.
    pub fn paint(&mut self, brick: Brick, cell: Cell) {
        for (x, y) in brick.cells() {
            if let Some(index) = self.index(x, y) {
                self.cells[index] = cell;
            }
        }
    }
}
