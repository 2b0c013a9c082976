//! The `modern` rule set, as today's competitive games play.

use super::policy::{self, Entry, Micros, Overflow, Policy, Scoring, SoftDrop};
use super::srs;
use crate::bag::Dealing;

/// (0.8 − 0.007 × (level − 1))^(level − 1) seconds. Level 19 passes 20 rows a frame, and is instant.
const FALL_TIMES: &[Micros] = &[
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
    11_439, 7_059, 4_264, 2_520, 1_457, 0,
];

pub(super) static POLICY: Policy = Policy {
    shapes: srs::SHAPES,
    masks: &srs::MASKS,
    dealing: Dealing::Bag,
    entry: Entry::Above,
    overflow: Overflow::LockOut,
    kicks: true,
    fall_time: |level| policy::at_level(FALL_TIMES, level),
    lock_delay: |_| 500,
    lock_resets: Some(15),
    soft_drop: SoftDrop::Handling,
    level: policy::level_by_lines,
    scoring: Scoring { by_level: true, drops: true, bonuses: true },
};
