//! The `classic` rule set, after the easy RIS game.

use super::policy::{self, Entry, Micros, Overflow, Policy, Scoring, SoftDrop};
use super::srs;
use crate::bag::Dealing;

/// 800 ms at level 1 and 15% less at each level, down to 30 ms.
const FALL_TIMES: &[Micros] = &[
    800_000, 680_000, 578_000, 491_300, 417_605, 354_964, 301_720, 256_462, 217_992, 185_294, 157_500, 133_875,
    113_793, 96_724, 82_216, 69_883, 59_401, 50_491, 42_917, 36_480, 31_008, 30_000,
];

pub(super) static POLICY: Policy = Policy {
    shapes: srs::SHAPES,
    masks: &srs::MASKS,
    dealing: Dealing::Uniform,
    entry: Entry::Inside,
    overflow: Overflow::Kept,
    kicks: false,
    fall_time: |level| policy::at_level(FALL_TIMES, level),
    lock_delay: |fall_time| fall_time.div_ceil(1000).max(200),
    lock_resets: None,
    soft_drop: SoftDrop::Handling,
    level: policy::level_by_lines,
    scoring: Scoring { by_level: true, drops: true, bonuses: false },
};
