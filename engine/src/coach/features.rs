//! What the coach measures about a lock and about the stack that it leaves.

use super::stack::{Cleared, Stack, below, count, height};
use crate::{Brick, Rules, Spin};

/// A number for each feature: its amount, or its weight. The first six features are Dellacherie's,
/// and the next two are Thiery and Scherrer's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// The height of the brick's middle, in half rows.
    pub landing: i32,
    /// The rows cleared, times the brick's own cells in them.
    pub eroded: i32,
    /// Changes between filled and empty along the rows.
    pub row_changes: i32,
    /// Changes between filled and empty up the columns.
    pub column_changes: i32,
    /// Empty cells under a filled one.
    pub holes: i32,
    /// 1 + 2 + … + depth, for each column that is lower than both its neighbours.
    pub wells: i32,
    /// Filled cells over holes.
    pub burden: i32,
    /// Rows that have a hole.
    pub holed_rows: i32,
    /// The steps in height from column to column.
    pub steps: i32,
    /// For each column, the square of its rows above the middle of the wall.
    pub danger: i32,
    /// Rows that an I in the quad well would clear. This and the rest count only in `modern`.
    pub quad_rows: i32,
    /// There is a slot for a T-spin double.
    pub slot: i32,
    /// The rows that a T in that slot would clear.
    pub slot_rows: i32,
    /// Rows cleared by neither a quad nor a T-spin.
    pub burned: i32,
    /// Four rows were cleared.
    pub quad: i32,
    /// Rows cleared by a T-spin.
    pub spun_rows: i32,
}

impl Features {
    /// How many features there are.
    pub const COUNT: usize = 16;

    /// The fields in their order, for arithmetic on all of them.
    pub const fn to_array(self) -> [i32; Self::COUNT] {
        [
            self.landing,
            self.eroded,
            self.row_changes,
            self.column_changes,
            self.holes,
            self.wells,
            self.burden,
            self.holed_rows,
            self.steps,
            self.danger,
            self.quad_rows,
            self.slot,
            self.slot_rows,
            self.burned,
            self.quad,
            self.spun_rows,
        ]
    }

    /// The reverse of [`Self::to_array`].
    pub const fn from_array(array: [i32; Self::COUNT]) -> Self {
        let [
            landing,
            eroded,
            row_changes,
            column_changes,
            holes,
            wells,
            burden,
            holed_rows,
            steps,
            danger,
            quad_rows,
            slot,
            slot_rows,
            burned,
            quad,
            spun_rows,
        ] = array;
        Self {
            landing,
            eroded,
            row_changes,
            column_changes,
            holes,
            wells,
            burden,
            holed_rows,
            steps,
            danger,
            quad_rows,
            slot,
            slot_rows,
            burned,
            quad,
            spun_rows,
        }
    }

    pub(super) fn minus(self, other: Self) -> Self {
        let (own, other) = (self.to_array(), other.to_array());
        Self::from_array(std::array::from_fn(|feature| own[feature] - other[feature]))
    }

    pub(super) fn of_lock(brick: Brick, spin: Spin, cleared: Cleared) -> Self {
        let landing = 2 * brick.bottom() + brick.mask.height() - 1;
        let mut features = Self { landing, eroded: cleared.lines * cleared.own_cells, ..Self::default() };
        match (cleared.lines, spin) {
            (4, _) => features.quad = 1,
            (lines, Spin::Full) => features.spun_rows = lines,
            (lines, _) => features.burned = lines,
        }
        features
    }

    /// Where quads and spins pay, a player builds one well and roofs one slot on purpose. So the
    /// lowest column is left out of the surface, and the cell under the roof counts as filled.
    /// `garbage` is the rows that are yet to lift the stack.
    pub(super) fn of_stack(rules: &Rules, stack: &Stack, garbage: i32) -> Self {
        let (mut features, middle) = (Self::default(), i32::from(rules.options().rows) / 2 - garbage);
        if !rules.policy().scoring.bonuses {
            features.measure(stack.columns(), None, middle);
        } else if let Some(slot) = Slot::find(stack.columns()) {
            let mut filled = stack.clone();
            filled.fill(slot.roofed, slot.y + 1);
            features.measure(filled.columns(), lowest(stack.columns()), middle);
            features.slot = 1;
            features.slot_rows = slot.full_rows;
        } else {
            features.measure(stack.columns(), lowest(stack.columns()), middle);
        }
        features
    }

    pub(super) fn weighed(self, weights: &[i32; Self::COUNT]) -> i32 {
        let amounts = self.to_array();
        (0..Self::COUNT).fold(0, |sum, feature| sum + amounts[feature] * weights[feature])
    }

    /// One pass from left to right. This is where the coach spends its time.
    fn measure(&mut self, columns: &[u64], quad_well: Option<usize>, middle: i32) {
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
                self.holes += count(holes);
                self.column_changes += 2 * count(holes & column >> 1);
                self.burden += count(column >> holes.trailing_zeros());
            }
            if Some(x) == quad_well {
                continue;
            }
            full_rows &= column;
            self.row_changes += count(column ^ left);
            let depth = own_height.min(height_before) - left_height;
            if depth > 0 {
                self.wells += depth * (depth + 1) / 2;
            }
            if column != SIDE {
                let excess = (own_height - middle).max(0);
                self.danger += excess * excess;
                self.steps += if left == SIDE { 0 } else { (own_height - left_height).abs() };
            }
            (left, height_before, left_height) = (column, left_height, own_height);
        }
        self.holed_rows = count(holed_rows);
        if let Some(x) = quad_well {
            self.quad_rows = count(full_rows >> height(columns[x]) & below(4));
        }
    }
}

/// The rows up to a column's highest cell.
fn below_top(column: u64) -> u64 {
    below(height(column))
}

fn lowest(columns: &[u64]) -> Option<usize> {
    // A lower column has a lower top bit, so the columns compare as numbers.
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

#[cfg(test)]
mod tests {
    use super::Features;

    #[test]
    fn both_conversions_list_the_fields_in_the_same_order() {
        let numbers = std::array::from_fn(|feature| feature as i32);
        assert_eq!(Features::from_array(numbers).to_array(), numbers);
    }
}
