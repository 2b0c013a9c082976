//! Where a brick can come to rest on the coach's stack.

use super::stack::Stack;
use crate::reach::{Moves, Reach};
use crate::{Brick, Rules, Spin};

/// Calls `found` once for each set of cells that `brick` can lock in, with the best spin there. Of
/// two equally good places the coach takes the earlier, so they come by facing, then from the left.
pub(super) fn resting_places(rules: &Rules, stack: &Stack, brick: Brick, found: &mut dyn FnMut(Brick, Spin)) {
    let row = |y| stack.columns().iter().rev().fold(0, |row, column| row << 1 | column >> y & 1);
    let (moves, mut places) = (Moves::of(rules, brick.shape), Vec::new());
    Reach::new().resting_places(&moves, (0..stack.height()).map(row), brick, |brick, spin| places.push((brick, spin)));
    places.sort_by_key(|(brick, _)| (brick.facing as u8, brick.x, -brick.y));
    places.into_iter().for_each(|(brick, spin)| found(brick, spin));
}
