//! What a state is worth: a small neural network in whole numbers. `examples/train/` makes its weights.
//!
//! Each [pattern](super::patterns) that is present adds its row of weights to a first layer. A
//! second layer and a sum turn that into the attack that can be expected from here on.

use super::patterns::INPUTS;

/// The size of the first layer.
pub const WIDE: usize = 32;
/// The size of the second.
pub const NARROW: usize = 16;
/// A weight of 1.
pub const ONE: i32 = 256;
/// No weight is larger than this many, and no unit's output. It keeps every sum within its type.
pub const LIMIT: i32 = 8;
/// The rows of attack that an output of 1 stands for.
pub const OUTPUT_ROWS: i32 = 8;
/// The value of one row of attack.
pub const ROW: i32 = 1024;

/// The first layer, before its units are cut off.
pub(super) type Sums = [i16; WIDE];

/// The weights, in [`ONE`]s.
/// The weights, in [`ONE`]s.
#[derive(Clone)]
pub struct Network {
    first: Box<[Sums]>,
    second: [[i16; WIDE]; NARROW],
    biases: [i16; NARROW],
    last: [i16; NARROW],
}

impl std::fmt::Debug for Network {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Network")
    }
}

impl Network {
    /// How many weights it has: the first layer's by input, the second's by unit, its biases, and the sum's.
    pub const WEIGHTS: usize = (INPUTS + NARROW) * WIDE + 2 * NARROW;

    pub(super) fn trained() -> Self {
        Self::from_bytes(include_bytes!("weights.bin"))
    }

    /// Each weight is two bytes, little-endian. Missing ones are zero, so that the trainer still
    /// builds after a pattern is added.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = |_| weights.next().unwrap_or(0);
        Self {
            first: (0..INPUTS).map(|_| std::array::from_fn(&mut next)).collect(),
            second: std::array::from_fn(|_| std::array::from_fn(&mut next)),
            biases: std::array::from_fn(&mut next),
            last: std::array::from_fn(&mut next),
        }
    }

    #[inline(always)]
    pub(super) fn add(&self, sums: &mut Sums, input: usize) {
        sums.iter_mut().zip(&self.first[input]).for_each(|(sum, weight)| *sum = sum.wrapping_add(*weight));
    }

    /// In [`ROW`]s.
    pub(super) fn value(&self, sums: &Sums) -> i32 {
        const MOST: i32 = LIMIT * ONE;
        let wide = sums.map(|sum| sum.clamp(0, MOST as i16));
        let unit = |unit: usize| {
            let sum = wide.iter().zip(&self.second[unit]).map(|(&wide, &weight)| i32::from(wide) * i32::from(weight));
            (sum.sum::<i32>() / ONE + i32::from(self.biases[unit])).clamp(0, MOST) * i32::from(self.last[unit])
        };
        (0..NARROW).map(unit).sum::<i32>() / (ONE * ONE / (OUTPUT_ROWS * ROW))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_weights_are_for_these_patterns() {
        assert_eq!(include_bytes!("weights.bin").len(), 2 * super::Network::WEIGHTS, "run scripts/train-bot");
    }
}
