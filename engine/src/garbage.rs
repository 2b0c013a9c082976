//! The rows that a Dig race pushes in from below, and where any garbage has its holes.

use crate::Wall;
use crate::random::{Random, Stream};

/// The garbage that a lock without a clear restores, on a wall of at least twice that height.
const FULL_SUPPLY: u16 = 9;
/// After a lock that clears, one row is added only if fewer than this many are on the wall.
const LOW_SUPPLY: u16 = 3;

/// The garbage still to be cleared. What is on the wall is always its lowest rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Garbage {
    holes: Holes,
    on_wall: u16,
    /// The rows that are on the wall or still to come.
    pub left: u16,
}

impl Garbage {
    pub fn new(seed: u64, rows: u16) -> Self {
        Self { holes: Holes::new(seed), on_wall: 0, left: rows }
    }

    /// Counts the garbage among the `cleared` rows (bit `y` for row `y`) and pushes in more.
    /// Returns false if the stack hit the ceiling.
    pub fn refill(&mut self, wall: &mut Wall, cleared: u64) -> bool {
        let dug = (cleared & ((1 << self.on_wall) - 1)).count_ones() as u16;
        self.on_wall -= dug;
        self.left -= dug;

        let full = FULL_SUPPLY.min(wall.bits().rows() as u16 / 2);
        let wanted = if cleared == 0 { full } else { (self.on_wall + 1).min(LOW_SUPPLY).min(full) };
        while self.on_wall < wanted.min(self.left) {
            let hole = self.holes.next(wall.bits().columns() as u8);
            if !wall.push_garbage(hole.into()) {
                return false;
            }
            self.on_wall += 1;
        }
        true
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Holes {
    random: Random,
    last: Option<u8>,
}

impl Holes {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed, Stream::Garbage), last: None }
    }

    /// Any column but the previous one.
    pub fn next(&mut self, columns: u8) -> u8 {
        let hole = match self.last {
            Some(last) => (last + 1 + self.random.below(columns - 1)) % columns,
            None => self.random.below(columns),
        };
        *self.last.insert(hole)
    }
}
