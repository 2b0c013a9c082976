//! The engine's own random numbers, so that no crate update can change a stored game.

/// SplitMix64.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(u64);

/// What numbers are drawn for. Each use has a stream of its own, so that drawing more of one never
/// changes another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Bricks = 1,
    Garbage = 2,
    Targets = 3,
    Slips = 4,
}

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(mix(mix(seed) ^ stream as u64))
    }

    /// A number below `bound`. The bias, under 2⁻⁵⁸, is far beyond what any game could show.
    pub fn below(&mut self, bound: u8) -> u8 {
        (self.next() % u64::from(bound)) as u8
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mix(self.0)
    }
}

fn mix(mut z: u64) -> u64 {
    z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_published_numbers_of_splitmix64() {
        let mut random = Random(0);
        assert_eq!([random.next(), random.next()], [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4]);
    }
}
