//! Keeps a wall to three flashes a second, which is the most that is safe for everyone.

/// Milliseconds for which a flash counts.
const REMEMBERED: u64 = 1001;
/// Effects that begin this close together, as a clear and its new level do, are one flash.
const TOGETHER: u64 = 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct Flashes {
    /// The tick at which each of the last three is a second old, the earliest first.
    forgotten_at: [u64; 3],
}

impl Flashes {
    /// Whether the wall may flash now, which is then counted. A minor flash leaves room for one that matters.
    pub fn allow(&mut self, tick: u64, is_minor: bool) -> bool {
        let [_, second, third] = self.forgotten_at;
        if tick + REMEMBERED < third + TOGETHER {
            return true;
        }
        let is_allowed = tick >= self.forgotten_at[usize::from(is_minor)];
        if is_allowed {
            self.forgotten_at = [second, third, tick + REMEMBERED];
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_second_has_four_flashes_and_quick_locks_leave_room_for_a_clear() {
        let mut flashes = Flashes::default();
        let is_clear = |tick| matches!(tick, 500 | 600 | 1700);
        let shown: Vec<_> = (0..2500).step_by(100).filter(|&tick| flashes.allow(tick, !is_clear(tick))).collect();
        assert!(shown.windows(4).all(|four| four[3] - four[0] > 1000), "{shown:?}");
        assert_eq!([500, 600, 1700].map(|tick| shown.contains(&tick)), [true, false, true]);
    }
}
