//! What each feature is worth, in the order of [`Feature`]. `examples/tune.rs` prints these rows.

use super::features::{Feature, Features};
use crate::RuleSet;

const CLASSIC: [i32; 16] = [-85, 123, -181, -276, -174, -117, -90, -391, -11, -8, 0, 0, 0, 0, 0, 0];
const BRICKS: [i32; 16] = [-19, 74, -216, -240, -121, -122, -50, -333, 7, -7, 0, 0, 0, 0, 0, 0];
const MODERN: [i32; 16] = [-37, 53, -64, -294, -140, -60, -18, -265, 12, -19, 16, 123, 500, -402, 653, 872];

pub(super) fn of(rule_set: RuleSet) -> Features {
    Features(match rule_set {
        RuleSet::Classic => CLASSIC,
        RuleSet::Bricks => BRICKS,
        RuleSet::Modern => MODERN,
    })
}

/// The same weights for a player who wants rows gone, and to whom every clear is as good as a quad.
pub(super) fn for_clearing(mut weights: Features) -> Features {
    for feature in
        [Feature::QuadRows, Feature::Slot, Feature::SlotRows, Feature::Burned, Feature::Quad, Feature::SpunRows]
    {
        weights[feature] = 0;
    }
    weights
}

/// The cost of covering one cell of a flat stack: the unit in which the review counts.
pub(super) fn one_hole(weights: &Features) -> i32 {
    let changes = 2 * (weights[Feature::RowChanges] + weights[Feature::ColumnChanges]);
    -(changes + weights[Feature::Holes] + weights[Feature::Burden] + weights[Feature::HoledRows])
}
