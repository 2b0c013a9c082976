//! How many rows a clear sends.

use crate::{Clear, Spin};

/// The combos from which even a single sends one row more.
const COMBO_FLOORS: [u32; 4] = [2, 6, 16, 43];
const PERFECT: u32 = 10;

impl Clear {
    /// The rows of garbage that it is worth in versus, before any are spent on cancelling.
    pub fn attack(&self) -> u32 {
        attack(self.lines(), self.spin, self.back_to_back, self.combo, self.perfect)
    }
}

pub(crate) fn attack(lines: u32, spin: Spin, back_to_back: bool, combo: u32, perfect: bool) -> u32 {
    let base = match (lines, spin) {
        (0, _) => return 0,
        (_, Spin::Full) => 2 * lines,
        (4, _) => 4,
        _ => lines - 1,
    };
    let multiplied = (base + u32::from(back_to_back)).saturating_mul(combo.saturating_add(4)) / 4;
    let floor = COMBO_FLOORS.iter().filter(|&&from| combo >= from).count() as u32;
    multiplied.max(floor) + PERFECT * u32::from(perfect)
}
