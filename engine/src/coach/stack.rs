//! The wall as the search sees it: by columns, so that a height or a count of holes is one instruction.

use crate::bitboard::LARGEST;
use crate::rules::policy::Overflow;
use crate::{Bitboard, Brick, Mask, Rules, Shape};

/// The filled cells, as bit `y` of column `x`.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Stack {
    columns: [u64; LARGEST as usize],
    width: usize,
    /// The rows that can hold cells.
    open: u64,
}

/// What a lock cleared.
#[derive(Clone, Copy)]
pub(super) struct Cleared {
    pub lines: i32,
    /// The brick's own cells among those rows.
    pub own_cells: i32,
}

/// The rows under row `y`.
pub(super) fn below(y: i32) -> u64 {
    (1 << y) - 1
}

pub(super) fn height(column: u64) -> i32 {
    64 - column.leading_zeros() as i32
}

pub(super) fn count(cells: u64) -> i32 {
    cells.count_ones() as i32
}

/// Moves cells up by `rows`, which may be negative.
pub(super) fn raised(cells: u64, rows: i32) -> u64 {
    if rows < 0 { cells >> -rows } else { cells << rows }
}

/// Column `x` of a mask, as bit `y` for row `y`.
pub(super) fn mask_column(mask: Mask, x: i32) -> u64 {
    let spread = u64::from(mask.bits()) >> (3 - x) & 0x1111;
    (spread | spread >> 3 | spread >> 6 | spread >> 9) & 0xF
}

impl Stack {
    pub fn of(board: &Bitboard) -> Self {
        let (mut columns, height) = ([0; LARGEST as usize], board.height());
        for x in 0..board.columns() {
            columns[x as usize] = (0..height).fold(0, |cells, y| cells | u64::from(board.is_filled(x, y)) << y);
        }
        Self { columns, width: board.columns() as usize, open: below(board.ceiling()) }
    }

    pub fn columns(&self) -> &[u64] {
        &self.columns[..self.width]
    }

    pub fn height(&self) -> i32 {
        height(self.columns().iter().fold(0, |rows, column| rows | column))
    }

    /// The free cells of a column; none outside the wall.
    pub fn free(&self, x: i32) -> u64 {
        if (x as usize) < self.width { !self.columns[x as usize] & self.open } else { 0 }
    }

    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        y < 0 || self.free(x) >> y & 1 == 0
    }

    pub fn fill(&mut self, x: usize, y: i32) {
        self.columns[x] |= 1 << y;
    }

    /// As [`Rules::spawn`].
    pub fn spawn(&self, rules: &Rules, shape: Shape) -> Option<Brick> {
        rules.spawn_where(shape, |brick| {
            (0..4).all(|x| raised(mask_column(brick.mask, x), brick.y) & !self.free(brick.x + x) == 0)
        })
    }

    /// Locks `brick` and clears the full rows, unless that is a lock-out.
    pub fn lock(&mut self, rules: &Rules, brick: Brick) -> Option<Cleared> {
        let top = rules.options().rows.into();
        let kept = match rules.policy().overflow {
            Overflow::LockOut if brick.bottom() >= top => return None,
            Overflow::Lost => below(top),
            _ => self.open,
        };
        let mut own = [0; 4];
        for x in 0..4 {
            own[x as usize] = raised(mask_column(brick.mask, x), brick.y) & kept;
            if own[x as usize] != 0 {
                self.columns[(brick.x + x) as usize] |= own[x as usize];
            }
        }
        let mut full = self.columns().iter().fold(u64::MAX, |rows, column| rows & column);
        if full == 0 {
            return Some(Cleared { lines: 0, own_cells: 0 });
        }
        let cleared = Cleared { lines: count(full), own_cells: own.iter().map(|cells| count(cells & full)).sum() };
        while full != 0 {
            let staying = below(height(full) - 1);
            for column in &mut self.columns[..self.width] {
                *column = *column & staying | *column >> 1 & !staying;
            }
            full &= staying;
        }
        Some(cleared)
    }
}
