//! What the coach measures about a lock and about the stack that it leaves.

use std::ops::{Index, IndexMut};

use super::stack::{Cleared, Stack, below, count, height};
use crate::{Brick, Rules, Spin};

/// The first six are Dellacherie's, and the next two are Thiery and Scherrer's.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    /// The height of the brick's middle, in half rows.
    Landing,
    /// The rows cleared, times the brick's own cells in them.
    Eroded,
    /// Changes between filled and empty along the rows.
    RowChanges,
    /// Changes between filled and empty up the columns.
    ColumnChanges,
    /// Empty cells under a filled one.
    Holes,
    /// 1 + 2 + … + depth, for each column that is lower than both its neighbours.
    Wells,
    /// Filled cells over holes.
    Burden,
    /// Rows that have a hole.
    HoledRows,
    /// The steps in height from column to column.
    Steps,
    /// For each column, the square of its rows above the middle of the wall.
    Danger,
    /// Rows that an I in the quad well would clear. This and the rest count only in `modern`.
    QuadRows,
    /// There is a slot for a T-spin double.
    Slot,
    /// The rows that a T in that slot would clear.
    SlotRows,
    /// Rows cleared by neither a quad nor a T-spin.
    Burned,
    /// Four rows were cleared.
    Quad,
    /// Rows cleared by a T-spin.
    SpunRows,
}

/// A number for each [`Feature`]: its amount, or its weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Features(pub [i32; 16]);

impl Index<Feature> for Features {
    type Output = i32;

    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Features {
    fn index_mut(&mut self, feature: Feature) -> &mut i32 {
        &mut self.0[feature as usize]
    }
}

impl Features {
    pub fn of_lock(brick: Brick, spin: Spin, cleared: Cleared) -> Self {
        let mut features = Self::default();
        features[Feature::Landing] = 2 * brick.bottom() + brick.mask.height() - 1;
        features[Feature::Eroded] = cleared.lines * cleared.own_cells;
        match (cleared.lines, spin) {
            (4, _) => features[Feature::Quad] = 1,
            (lines, Spin::Full) => features[Feature::SpunRows] = lines,
            (lines, _) => features[Feature::Burned] = lines,
        }
        features
    }

    /// Where quads and spins pay, a player builds one well and roofs one slot on purpose. So the
    /// lowest column is left out of the surface, and the cell under the roof counts as filled.
    pub fn of_stack(rules: &Rules, stack: &Stack) -> Self {
        let (mut features, top) = (Self::default(), rules.options().rows.into());
        if !rules.policy().scoring.bonuses {
            features.measure(stack.columns(), None, top);
        } else if let Some(slot) = Slot::find(stack.columns()) {
            let mut filled = stack.clone();
            filled.fill(slot.roofed, slot.y + 1);
            features.measure(filled.columns(), lowest(stack.columns()), top);
            features[Feature::Slot] = 1;
            features[Feature::SlotRows] = slot.full_rows;
        } else {
            features.measure(stack.columns(), lowest(stack.columns()), top);
        }
        features
    }

    pub fn weighed(&self, weights: &Self) -> i32 {
        (0..self.0.len()).fold(0, |sum, feature| sum + self.0[feature] * weights.0[feature])
    }

    /// One pass from left to right. This is where the coach spends its time.
    fn measure(&mut self, columns: &[u64], quad_well: Option<usize>, top: i32) {
        /// The side of the wall, as a column that is taller than any other.
        const SIDE: u64 = u64::MAX >> 1;
        let (mut holed_rows, mut full_rows) = (0, SIDE);
        let (mut left, mut left_height, mut height_before) = (SIDE, height(SIDE), 0);
        for x in 0..=columns.len() {
            let column = if x < columns.len() { columns[x] } else { SIDE };
            let own_height = height(column);
            let holes = !column & below_top(column);
            if holes != 0 {
                holed_rows |= holes;
                self[Feature::Holes] += count(holes);
                self[Feature::ColumnChanges] += 2 * count(holes & column >> 1);
                self[Feature::Burden] += count(column >> holes.trailing_zeros());
            }
            if Some(x) == quad_well {
                continue;
            }
            full_rows &= column;
            self[Feature::RowChanges] += count(column ^ left);
            let depth = own_height.min(height_before) - left_height;
            if depth > 0 {
                self[Feature::Wells] += depth * (depth + 1) / 2;
            }
            if column != SIDE {
                let excess = (own_height - top / 2).max(0);
                self[Feature::Danger] += excess * excess;
                self[Feature::Steps] += if left == SIDE { 0 } else { (own_height - left_height).abs() };
            }
            (left, height_before, left_height) = (column, left_height, own_height);
        }
        self[Feature::HoledRows] = count(holed_rows);
        if let Some(x) = quad_well {
            self[Feature::QuadRows] = count(full_rows >> height(columns[x]) & below(4));
        }
    }
}

/// The rows up to a column's highest cell.
fn below_top(column: u64) -> u64 {
    below(height(column))
}

fn lowest(columns: &[u64]) -> Option<usize> {
    // The shorter of two columns is the smaller number.
    (0..columns.len()).reduce(|lowest, x| if columns[x] <= columns[lowest] { x } else { lowest })
}

/// A place that a T can be turned into, pointing down, in two rows that have no other hole.
///
/// ```text
/// #..      the roof
/// ...
/// #.#      row y
/// ```
struct Slot {
    /// The column of the roof.
    roofed: usize,
    y: i32,
    full_rows: i32,
}

impl Slot {
    fn find(columns: &[u64]) -> Option<Self> {
        (1..columns.len() - 1).find_map(|stem| {
            Self::at(columns, stem, stem - 1, stem + 1).or_else(|| Self::at(columns, stem, stem + 1, stem - 1))
        })
    }

    fn at(columns: &[u64], stem: usize, roofed: usize, open: usize) -> Option<Self> {
        let y = height(columns[open]) - 1;
        if y < 0 || columns[roofed] >> y & 0b111 != 0b101 || columns[stem] >> y != 0 {
            return None;
        }
        let mut full = 0b11;
        for (_, &column) in columns.iter().enumerate().filter(|(x, _)| x.abs_diff(stem) > 1) {
            if (!column & below_top(column)) >> y & 0b11 != 0 {
                return None;
            }
            full &= column >> y;
        }
        Some(Self { roofed, y, full_rows: count(full) })
    }
}
