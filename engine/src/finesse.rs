//! Finesse: placing a brick with no wasted presses.
//!
//! A tap, a shift held to the wall and a quarter turn are one press each, and drops are free. The
//! measure is the fewest presses that reach the same columns on an empty wall. It never asks for a
//! half turn, so a player who uses one may beat it.

use crate::routes::{FINESSE_KEYS, Routes};
use crate::{Brick, Key, Lock, Rules, Spin};

/// A brick that took more presses than it needed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The presses too many; at least one.
    pub wasted: u32,
    /// One of the shortest ways there.
    pub shortest: Vec<Key>,
}

/// The fewest presses that bring a new brick over the place of `brick` on an empty wall, if any do.
pub fn shortest(rules: &Rules, brick: Brick) -> Option<Vec<Key>> {
    let wall = rules.wall();
    let mut routes = Routes::new(rules, wall.bits(), rules.spawn(wall.bits(), brick.shape)?, FINESSE_KEYS);
    routes.find(|(reached, _)| reached.lines_up_with(brick))?;
    Some(routes.presses())
}

/// The fault in a lock of a game under `rules`, if there is one. Tucks and spins are not judged.
pub fn fault(rules: &Rules, lock: &Lock) -> Option<Fault> {
    let shortest = measure(rules, lock)?;
    let wasted = lock.presses.saturating_sub(shortest.len() as u32);
    (wasted > 0).then_some(Fault { wasted, shortest })
}

/// The presses that a lock wasted, or none if it is not judged. Tucks and spins are not, and nor is
/// a brick that was [stepped](Lock::stepped), since a finger has no key to hold.
pub fn wasted(rules: &Rules, lock: &Lock) -> Option<u32> {
    if lock.stepped {
        return None;
    }
    Some(lock.presses.saturating_sub(measure(rules, lock)?.len() as u32))
}

/// The keys that a lock is measured against. Tucks and spins have none.
fn measure(rules: &Rules, lock: &Lock) -> Option<Vec<Key>> {
    if lock.tucked || lock.clear.spin != Spin::None {
        return None;
    }
    shortest(rules, lock.brick)
}
