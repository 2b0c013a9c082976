//! What a lock pays.

use super::policy::Scoring;
use crate::{Clear, Spin};

/// By the number of rows.
const PLAIN: [u64; 5] = [0, 100, 300, 500, 800];
const PERFECT: [u64; 5] = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_QUAD: u64 = 3200;
const COMBO_STEP: u64 = 50;

/// The runs of clears that later ones build on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Streak {
    /// The last clear was a quad or a spin.
    pub hard: bool,
    /// Clearing locks in a row.
    pub clears: u32,
}

impl Scoring {
    /// The points for falling one row by soft drop. A hard drop pays twice that.
    pub fn per_row(self) -> u64 {
        self.drops.into()
    }

    /// Scores a lock that cleared `rows`, at the level held before it.
    pub fn clear(self, streak: &mut Streak, rows: u64, spin: Spin, emptied: bool, level: u32) -> Clear {
        let lines = rows.count_ones() as usize;
        let mut clear = Clear { rows, spin, ..Clear::default() };
        clear.points = match spin {
            Spin::None => PLAIN[lines],
            Spin::Mini => 100 << lines,
            Spin::Full => 400 * (lines as u64 + 1),
        };
        if lines == 0 {
            streak.clears = 0;
        } else if self.bonuses {
            let hard = lines == 4 || spin != Spin::None;
            (clear.back_to_back, clear.combo, clear.perfect) = (hard && streak.hard, streak.clears, emptied);
            *streak = Streak { hard, clears: streak.clears + 1 };
            if clear.back_to_back {
                clear.points += clear.points / 2;
            }
            if clear.perfect {
                clear.points +=
                    if clear.back_to_back && lines == 4 { PERFECT_BACK_TO_BACK_QUAD } else { PERFECT[lines] };
            }
            clear.points += COMBO_STEP * u64::from(clear.combo);
        }
        if self.by_level {
            clear.points *= u64::from(level);
        }
        clear
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The points of a run of `modern` locks, each given as lines, spin and whether it is perfect.
    fn points<const N: usize>(level: u32, locks: [(u32, Spin, bool); N]) -> [u64; N] {
        let (scoring, mut streak) = (super::super::modern::POLICY.scoring, Streak::default());
        locks.map(|(lines, spin, perfect)| scoring.clear(&mut streak, (1 << lines) - 1, spin, perfect, level).points)
    }

    const NOTHING: (u32, Spin, bool) = (0, Spin::None, false);
    const QUAD: (u32, Spin, bool) = (4, Spin::None, false);
    const SINGLE: (u32, Spin, bool) = (1, Spin::None, false);

    #[test]
    fn each_clear_pays_what_the_table_says() {
        let alone = |lines, spin, perfect| points(1, [(lines, spin, perfect)])[0];
        assert_eq!([0, 1, 2, 3, 4].map(|lines| alone(lines, Spin::None, false)), [0, 100, 300, 500, 800]);
        assert_eq!([0, 1, 2].map(|lines| alone(lines, Spin::Mini, false)), [100, 200, 400]);
        assert_eq!([0, 1, 2, 3].map(|lines| alone(lines, Spin::Full, false)), [400, 800, 1200, 1600]);
        assert_eq!([1, 2, 3, 4].map(|lines| alone(lines, Spin::None, true)), [900, 1500, 2300, 2800]);
    }

    #[test]
    fn only_a_plain_small_clear_ends_back_to_back() {
        let spin_alone = (0, Spin::Full, false);
        let locks = [QUAD, spin_alone, (2, Spin::Full, false), NOTHING, SINGLE, NOTHING, QUAD];
        assert_eq!(points(1, locks), [800, 400, 1800, 0, 100, 0, 800]);
    }

    #[test]
    fn a_combo_adds_fifty_a_step_without_the_back_to_back_half() {
        assert_eq!(points(1, [SINGLE, QUAD, QUAD, NOTHING, SINGLE]), [100, 850, 1300, 0, 100]);
    }

    #[test]
    fn a_back_to_back_perfect_quad_has_its_own_bonus_and_the_level_multiplies_all() {
        assert_eq!(points(3, [QUAD, NOTHING, (4, Spin::None, true)]), [2400, 0, 3 * (1200 + 3200)]);
    }
}
