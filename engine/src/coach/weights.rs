//! What each feature is worth. `examples/tune.rs` prints these values.

use super::Features;
use crate::{Goal, Options, RuleSet};

const CLASSIC: Features = Features {
    landing: -85,
    eroded: 123,
    row_changes: -181,
    column_changes: -276,
    holes: -174,
    wells: -117,
    burden: -90,
    holed_rows: -391,
    steps: -11,
    danger: -8,
    quad_rows: 0,
    slot: 0,
    slot_rows: 0,
    burned: 0,
    quad: 0,
    spun_rows: 0,
};

const BRICKS: Features = Features {
    landing: -19,
    eroded: 74,
    row_changes: -216,
    column_changes: -240,
    holes: -121,
    wells: -122,
    burden: -50,
    holed_rows: -333,
    steps: 7,
    danger: -7,
    quad_rows: 0,
    slot: 0,
    slot_rows: 0,
    burned: 0,
    quad: 0,
    spun_rows: 0,
};

const MODERN: Features = Features {
    landing: -37,
    eroded: 53,
    row_changes: -64,
    column_changes: -294,
    holes: -140,
    wells: -60,
    burden: -18,
    holed_rows: -265,
    steps: 12,
    danger: -19,
    quad_rows: 16,
    slot: 123,
    slot_rows: 500,
    burned: -402,
    quad: 653,
    spun_rows: 872,
};

/// In versus, beside the features: a row of attack, a back-to-back chain that is still open, and a row of
/// garbage that has entered or waits. These are not tuned. A covered hole costs about 1,100.
pub(super) const ATTACK: i32 = 250;
pub(super) const CHAIN: i32 = 400;
pub(super) const GARBAGE: i32 = -300;

pub(super) fn of(rule_set: RuleSet) -> Features {
    match rule_set {
        RuleSet::Classic => CLASSIC,
        RuleSet::Bricks => BRICKS,
        RuleSet::Modern => MODERN,
    }
}

/// Whether the game is a race for lines or garbage, such as Sprint and Dig, where points win nothing.
pub(super) fn only_clearing_counts(options: &Options) -> bool {
    matches!((options.goal, options.race), (Goal::Garbage(_), _) | (Goal::Lines(_), true))
}

/// The same weights without the rewards for quads and T-spins, for a player who only wants to clear rows.
pub(super) fn for_clearing(weights: Features) -> Features {
    Features { quad_rows: 0, slot: 0, slot_rows: 0, burned: 0, quad: 0, spun_rows: 0, ..weights }
}

/// The cost of covering one cell of a flat stack: the unit in which the review counts.
pub(super) fn one_hole(weights: Features) -> i32 {
    -(2 * (weights.row_changes + weights.column_changes) + weights.holes + weights.burden + weights.holed_rows)
}
