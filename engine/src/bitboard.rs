//! Which cells of the wall are filled, and nothing more.

use crate::Brick;

/// Solid cells to the left and right of the wall, under it and over its ceiling. A brick's box is
/// no larger, so a move or a kick out of bounds collides like any other.
const PADDING: usize = 4;
/// Open rows above the visible wall.
pub(crate) const HEADROOM: usize = 20;
/// The most columns, and the most visible rows.
pub(crate) const LARGEST: u8 = 40;
const STORED: usize = PADDING + LARGEST as usize + HEADROOM + 2 * PADDING;
const SOLID: u64 = u64::MAX;
/// The bit of column 0. Columns run toward the low bits, as they do in a mask.
const FIRST_COLUMN: i32 = 63 - PADDING as i32;

/// The filled cells of a wall, one padded `u64` a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitboard {
    stored: [u64; STORED],
    empty_row: u64,
    columns: u8,
    rows: u8,
}

impl Bitboard {
    pub(crate) fn new(columns: u8, rows: u8) -> Self {
        let empty_row = !(SOLID << (64 - columns) >> PADDING);
        let mut board = Self { stored: [SOLID; STORED], empty_row, columns, rows };
        board.open_mut().fill(empty_row);
        board
    }

    /// The wall's width.
    pub fn columns(&self) -> i32 {
        self.columns.into()
    }

    /// The wall's visible height.
    pub fn rows(&self) -> i32 {
        self.rows.into()
    }

    /// The number of rows that can hold cells, the hidden ones included.
    pub fn ceiling(&self) -> i32 {
        self.rows() + HEADROOM as i32
    }

    /// Whether every cell of `brick` is free.
    pub fn fits(&self, brick: Brick) -> bool {
        let (Ok(lowest), Ok(shift @ 0..=60)) =
            (usize::try_from(brick.y + PADDING as i32), u32::try_from(FIRST_COLUMN - 3 - brick.x))
        else {
            return false;
        };
        self.stored
            .get(lowest..lowest + 4)
            .is_some_and(|rows| (0..4).fold(0, |overlap, y| overlap | (rows[y] >> shift) & brick.mask.row(y)) == 0)
    }

    /// Where `brick` comes to rest if it falls straight down.
    pub fn landing(&self, mut brick: Brick) -> Brick {
        while self.fits(brick.moved(0, -1)) {
            brick.y -= 1;
        }
        brick
    }

    /// Whether a cell is taken. Everything outside the wall is.
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        let row = usize::try_from(y).ok().and_then(|y| self.open().get(y));
        !(0..self.columns()).contains(&x) || row.is_none_or(|row| row >> (FIRST_COLUMN - x) & 1 == 1)
    }

    /// The number of rows up to the highest filled cell.
    pub fn height(&self) -> i32 {
        self.open().iter().rposition(|&row| row != self.empty_row).map_or(0, |y| y as i32 + 1)
    }

    /// The filled cells of a row under the ceiling, as bit `x` for column `x`.
    pub(crate) fn row(&self, y: i32) -> u64 {
        (self.open()[y as usize] & !self.empty_row).reverse_bits() >> PADDING
    }

    /// Fills a cell within the wall.
    pub(crate) fn fill(&mut self, x: i32, y: i32) {
        self.open_mut()[y as usize] |= 1 << (FIRST_COLUMN - x);
    }

    /// The full rows, as bit `y` for row `y`.
    pub(crate) fn full_rows(&self) -> u64 {
        self.open().iter().rev().fold(0, |rows, &row| rows << 1 | u64::from(row == SOLID))
    }

    /// Deletes row `y`. An empty one enters at the top.
    pub(crate) fn remove_row(&mut self, y: usize) {
        let empty_row = self.empty_row;
        let rows = &mut self.open_mut()[y..];
        rows.copy_within(1.., 0);
        rows[rows.len() - 1] = empty_row;
    }

    /// Puts an empty row under all the others, and loses the highest.
    pub(crate) fn lift(&mut self) {
        let empty_row = self.empty_row;
        let rows = self.open_mut();
        rows.copy_within(..rows.len() - 1, 1);
        rows[0] = empty_row;
    }

    fn open(&self) -> &[u64] {
        &self.stored[PADDING..][..self.ceiling() as usize]
    }

    fn open_mut(&mut self) -> &mut [u64] {
        let ceiling = self.ceiling() as usize;
        &mut self.stored[PADDING..][..ceiling]
    }
}
