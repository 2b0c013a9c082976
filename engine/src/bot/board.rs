//! A versus wall as the search sees it: ten bits a row.

use crate::Brick;

pub(crate) const COLUMNS: usize = 10;
/// The visible rows. A brick enters in the two above them.
pub(crate) const TOP: i32 = 20;
pub(super) const FULL: u16 = (1 << COLUMNS) - 1;
/// The columns that a brick enters in.
const ENTRY: u16 = 0b00_0111_1000;
/// A row of a mask, turned round so that its leftmost cell is the lowest bit.
const REVERSED: [u16; 16] = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];

/// The filled cells of a wall of 10×40.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// Bit `x` for column `x`. Those from `height` up are empty.
    rows: [u16; Self::ROWS],
    height: u8,
}

impl Board {
    /// The rows that can hold cells.
    pub const ROWS: usize = 40;

    /// A wall with these rows from the floor, each as bit `x` for column `x`. Cells outside the wall are left out.
    pub fn new(rows: impl IntoIterator<Item = u16>) -> Self {
        let mut board = Self { rows: [0; Self::ROWS], height: 0 };
        board.rows.iter_mut().zip(rows).for_each(|(own, row)| *own = row & FULL);
        board.height = board.rows.iter().rposition(|&row| row != 0).map_or(0, |y| y as u8 + 1);
        board
    }

    /// The rows from the floor to the highest filled cell.
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.height.into()]
    }

    /// Whether every cell of `brick` is free.
    pub fn fits(&self, brick: Brick) -> bool {
        let row = |y: i32| self.rows.get(usize::try_from(y).ok()?);
        brick.cells().all(|(x, y)| (0..COLUMNS as i32).contains(&x) && row(y).is_some_and(|row| row >> x & 1 == 0))
    }

    /// Locks a brick that fits, deletes the full rows, and returns how many they were.
    pub(crate) fn lock(&mut self, brick: Brick) -> u32 {
        let (bottom, rows) = (brick.bottom() as usize, brick.mask.height() as usize);
        let (mut mask, mut lines) = (brick.mask.bits() >> (4 * brick.mask.bottom()), 0);
        for row in &mut self.rows[bottom..bottom + rows] {
            *row |= REVERSED[usize::from(mask & 0xF)].rotate_left(brick.x as u32);
            lines += u32::from(*row == FULL);
            mask >>= 4;
        }
        self.height = self.height.max((bottom + rows) as u8);
        if lines > 0 {
            *self = Self::new(self.rows().iter().copied().filter(|&row| row != FULL));
        }
        lines
    }

    /// Whether some shape would have no room to enter, once `lifted` more rows are under the stack.
    pub(super) fn blocks_entry(&self, lifted: u8) -> bool {
        let Ok(y) = usize::try_from(TOP - i32::from(lifted)) else { return true };
        (self.rows[y] | self.rows[y + 1]) & ENTRY != 0
    }

    pub(super) fn mirrored(&self) -> Self {
        Self::new(self.rows().iter().map(|row| row.reverse_bits() >> (16 - COLUMNS)))
    }

    /// Mixes the cells into `seed`.
    pub(super) fn hash(&self, seed: u64) -> u64 {
        let (quads, _) = self.rows.as_chunks::<4>();
        quads[..usize::from(self.height).div_ceil(4)].iter().fold(seed, |hash, quad| {
            let cells = quad.iter().rev().fold(0, |cells, &row| cells << 16 | u64::from(row));
            (hash.rotate_left(27) ^ cells).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        })
    }
}
