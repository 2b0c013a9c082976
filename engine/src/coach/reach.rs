//! Where a brick can come to rest, found for all the rows of a column at once.
//!
//! This finds the same cells as the move finder, without the keys, and is fast enough to run for
//! every brick that the search looks ahead to.

use super::stack::{Stack, mask_column, raised};
use crate::routes::{MARGIN, SPAN};
use crate::{Brick, Facing, Rules, Spin, Turn};

/// Places of a brick's box: by facing and column, one bit a row, each counted from the margin.
type Places = [[u64; SPAN]; 4];

struct Flood<'a> {
    rules: &'a Rules,
    stack: &'a Stack,
    brick: Brick,
    fits: Places,
    reached: Places,
    /// By facing, one bit for each column with newly reached rows that `spread` has yet to visit.
    pending: [u64; 4],
    spins: Vec<(Brick, Spin)>,
}

/// Calls `found` once for each set of cells that `brick` can lock in, with the best spin there.
pub(super) fn resting_places(rules: &Rules, stack: &Stack, brick: Brick, found: &mut dyn FnMut(Brick, Spin)) {
    let mut flood = Flood::new(rules, stack, brick);
    flood.add(brick.facing as usize, brick.x + MARGIN, 1 << (brick.y + MARGIN));
    while let Some(facing) = flood.pending.iter().position(|&columns| columns != 0) {
        flood.spread(facing, flood.pending[facing].trailing_zeros() as i32);
    }
    flood.report(found);
}

impl<'a> Flood<'a> {
    fn new(rules: &'a Rules, stack: &'a Stack, brick: Brick) -> Self {
        let nowhere = [[0; SPAN]; 4];
        let mut flood =
            Self { rules, stack, brick, fits: nowhere, reached: nowhere, pending: [0; 4], spins: Vec::new() };
        let span = stack.columns().len() + MARGIN as usize;
        for facing in 0..4 {
            let mask = flood.brick_at(facing, 0, 0).mask;
            let fits = &mut flood.fits[facing][..span];
            fits.fill(u64::MAX);
            for x in 0..4 {
                let mut cells = mask_column(mask, x);
                while cells != 0 {
                    for (column, rows) in (x - MARGIN..).zip(&mut *fits) {
                        *rows &= stack.free(column) << MARGIN >> cells.trailing_zeros();
                    }
                    cells &= cells - 1;
                }
            }
        }
        flood
    }

    fn brick_at(&self, facing: usize, column: i32, row: i32) -> Brick {
        let mask = self.rules.policy().masks[self.brick.shape as usize][facing];
        Brick { facing: Facing::ALL[facing], mask, x: column - MARGIN, y: row - MARGIN, ..self.brick }
    }

    /// Marks as reached those of `rows` where the brick fits, and returns them.
    fn add(&mut self, facing: usize, column: i32, rows: u64) -> u64 {
        let rows = rows & at(&self.fits, facing, column);
        if rows & !at(&self.reached, facing, column) != 0 {
            self.reached[facing][column as usize] |= rows;
            self.pending[facing] |= 1 << column;
        }
        rows
    }

    /// Makes every move from the reached rows of one column.
    fn spread(&mut self, facing: usize, column: i32) {
        let rows = fallen(at(&self.reached, facing, column), at(&self.fits, facing, column));
        self.reached[facing][column as usize] = rows;
        self.pending[facing] &= !(1 << column);
        self.add(facing, column - 1, rows);
        self.add(facing, column + 1, rows);
        self.turn(facing, column, rows, Turn::Clockwise);
        self.turn(facing, column, rows, Turn::Anticlockwise);
        if self.rules.has_half_turn() {
            self.turn(facing, column, rows, Turn::Half);
        }
    }

    fn turn(&mut self, from: usize, column: i32, mut blocked: u64, turn: Turn) {
        let facing = Facing::ALL[from].turned(turn) as usize;
        for (kick, (right, up)) in self.rules.offsets(self.brick_at(from, 0, 0), turn).enumerate() {
            let turned = self.add(facing, column + right, raised(blocked, up));
            for row in rows_of(turned & !(at(&self.fits, facing, column + right) << 1)) {
                let brick = self.brick_at(facing, column + right, row);
                let spin = self.rules.spin(brick, turn, kick, |x, y| self.stack.is_filled(x, y));
                if spin != Spin::None {
                    self.spins.push((brick, spin));
                }
            }
            blocked &= !raised(turned, -up);
            if blocked == 0 {
                break;
            }
        }
    }

    fn report(&self, found: &mut dyn FnMut(Brick, Spin)) {
        let masks = [0, 1, 2, 3].map(|facing| self.brick_at(facing, 0, 0).mask);
        for (facing, mask) in masks.into_iter().enumerate() {
            // An earlier facing with the same outline has reported the cells that it could reach.
            let twins = [0, 1, 2].map(|twin| {
                (twin < facing && masks[twin].outline() == mask.outline())
                    .then(|| (twin, mask.left() - masks[twin].left(), masks[twin].bottom() - mask.bottom()))
            });
            for column in 0..self.stack.columns().len() as i32 + MARGIN {
                let mut resting = at(&self.reached, facing, column) & !(at(&self.fits, facing, column) << 1);
                for &(twin, right, up) in twins.iter().flatten() {
                    resting &= !raised(at(&self.reached, twin, column + right), up);
                }
                for brick in rows_of(resting).map(|row| self.brick_at(facing, column, row)) {
                    let spins = self.spins.iter().filter(|(spun, _)| *spun == brick).map(|&(_, spin)| spin);
                    found(brick, spins.max().unwrap_or_default());
                }
            }
        }
    }
}

fn at(places: &Places, facing: usize, column: i32) -> u64 {
    if (column as usize) < SPAN { places[facing][column as usize] } else { 0 }
}

/// `rows`, and all that lie under them through rows that are `free`. Each round doubles the fall.
fn fallen(mut rows: u64, mut free: u64) -> u64 {
    for round in 0..6 {
        rows |= free & rows >> (1 << round);
        free &= free >> (1 << round);
    }
    rows
}

fn rows_of(mut rows: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let row = rows.checked_ilog2()?;
        rows ^= 1 << row;
        Some(row as i32)
    })
}
