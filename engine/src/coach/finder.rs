//! The move finder: placements with the keys that reach them.

use super::Situation;
use crate::routes::{ALL_KEYS, Routes};
use crate::{Action, Brick, Key, Spin};

/// A place where a brick can lock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The brick at rest.
    pub brick: Brick,
    /// The spin that it scores there.
    pub spin: Spin,
    /// The fewest presses after which a hard drop locks it there. The first may be hold.
    pub keys: Vec<Key>,
}

impl Placement {
    /// Whether it begins by swapping the falling brick with the held one.
    pub fn uses_hold(&self) -> bool {
        self.keys.first() == Some(&Key::Tap(Action::Hold))
    }
}

impl Situation {
    /// Every placement of the falling brick, and then of the one that hold would bring in, tucks
    /// and spins included. The same cells are listed once for each kind of spin that ends there.
    pub fn placements(&self) -> Vec<Placement> {
        let mut all = Vec::new();
        for hold in [false, true] {
            let Some(mut routes) = self.routes(hold) else { continue };
            let first = all.len();
            while let Some((brick, spin)) = routes.next().map(|reached| self.dropped(reached)) {
                let is_same = |known: &Placement| known.spin == spin && known.brick.covers_same_cells(brick);
                if !all[first..].iter().any(is_same) {
                    all.push(placement(&routes, hold, brick, spin));
                }
            }
        }
        all
    }

    /// The shortest way to the cells of `goal`, with hold pressed first or not, that ends in at least that `spin`.
    pub fn way_to(&self, hold: bool, goal: Brick, spin: Spin) -> Option<Placement> {
        let mut routes = self.routes(hold)?;
        let (brick, spin) = routes
            .by_ref()
            .filter(|(brick, _)| brick.lines_up_with(goal))
            .map(|reached| self.dropped(reached))
            .find(|&(brick, its_spin)| brick.covers_same_cells(goal) && its_spin >= spin)?;
        Some(placement(&routes, hold, brick, spin))
    }

    fn routes(&self, hold: bool) -> Option<Routes<'_>> {
        Some(Routes::new(&self.rules, &self.board, self.brick(hold)?, ALL_KEYS))
    }

    /// The brick and its spin after a hard drop. Falling even one row cancels the spin.
    fn dropped(&self, (brick, spin): (Brick, Spin)) -> (Brick, Spin) {
        let landing = self.board.landing(brick);
        (landing, if landing == brick { spin } else { Spin::None })
    }
}

fn placement(routes: &Routes, hold: bool, brick: Brick, spin: Spin) -> Placement {
    let keys = hold.then_some(Key::Tap(Action::Hold)).into_iter().chain(routes.presses()).collect();
    Placement { brick, spin, keys }
}
