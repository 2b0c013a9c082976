//! Where a brick can come to rest, found for all the columns of a row at once.
//!
//! This finds the same cells as [`Routes`](crate::routes::Routes), without the keys, and is fast
//! enough to run for every brick that the coach or a bot looks ahead to. Most places are reached by
//! a straight drop. Only a row with a place that is not is asked whether a shift or a turn leads there.

use crate::routes::MARGIN;
use crate::{Brick, Facing, Rules, Shape, Spin, Turn};

/// The rows kept under the floor: a box's margin, and room for a kick to look down from there.
const UNDER: usize = 8;
/// With those, the tallest wall's rows and room for a box and a kick above them.
const ROWS: usize = 80;

/// Places of a brick's box, by row: bit `MARGIN + x` for column `x`.
type Places = [u64; ROWS];
type Offset = (i32, i32);

/// What the rules say about one shape, laid out for [`Reach`].
#[derive(Clone, Debug)]
pub(crate) struct Moves {
    rules: Rules,
    facings: [Side; 4],
    /// The rows at the bottom of the box that no facing uses.
    clearance: i32,
}

#[derive(Clone, Debug)]
struct Side {
    /// At the origin.
    brick: Brick,
    cells: Vec<Offset>,
    /// The turns that end in this facing: from which facing, and with the offsets that they try.
    turns: Vec<(usize, Turn, Vec<Offset>)>,
    /// Earlier facings with the same outline, and where their box is when they cover the same cells.
    twins: Vec<(usize, Offset)>,
}

impl Moves {
    /// The moves of each of the rules' shapes, in the order of [`Shape::ALL`].
    pub fn all(rules: &Rules) -> Vec<Self> {
        rules.shapes().iter().map(|&shape| Self::of(rules, shape)).collect()
    }

    /// `shape` must be one of the rules' own.
    pub fn of(rules: &Rules, shape: Shape) -> Self {
        let masks = rules.policy().masks[shape as usize];
        let bricks = Facing::ALL.map(|facing| Brick { shape, facing, mask: masks[facing as usize], x: 0, y: 0 });
        let turns = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half];
        let side = |brick: Brick| {
            let (to, mask) = (brick.facing as usize, brick.mask);
            let turn_from = |&turn: &Turn| {
                let from = (to + 4 - turn as usize) % 4;
                (from, turn, rules.offsets(bricks[from], turn).collect())
            };
            let twin = |twin: usize| (twin, (mask.left() - masks[twin].left(), mask.bottom() - masks[twin].bottom()));
            Side {
                brick,
                cells: brick.cells().collect(),
                turns: turns[..2 + usize::from(rules.has_half_turn())].iter().map(turn_from).collect(),
                twins: (0..to).filter(|&twin| masks[twin].outline() == mask.outline()).map(twin).collect(),
            }
        };
        let clearance = masks.iter().map(|mask| mask.bottom()).min().unwrap_or(0);
        Self { rules: *rules, facings: bricks.map(side), clearance }
    }
}

/// Working space, which a search keeps from one brick to the next.
#[derive(Clone, Debug)]
pub(crate) struct Reach {
    free: Places,
    fits: [Places; 4],
    reached: [Places; 4],
    /// The highest row in which a box can matter.
    top: usize,
}

impl Reach {
    pub fn new() -> Self {
        Self { free: [0; ROWS], fits: [[0; ROWS]; 4], reached: [[0; ROWS]; 4], top: 0 }
    }

    /// Calls `found` once for each set of cells that `start` can lock in, with the best spin there.
    /// `rows` are the stack's from the floor to its highest, as bit `x` for column `x`.
    pub fn resting_places(
        &mut self,
        moves: &Moves,
        rows: impl ExactSizeIterator<Item = u64>,
        start: Brick,
        found: impl FnMut(Brick, Spin),
    ) {
        // From this row up the box is clear of the stack, and the brick turns and shifts at will.
        let sky = rows.len() as i32 - moves.clearance;
        // Close under the ceiling it does not, and may even be kicked down from there.
        let has_sky = sky + 6 <= moves.rules.ceiling();
        let starts_in_sky = has_sky && start.y >= sky;
        self.top = index(match (has_sky, starts_in_sky) {
            (false, _) => moves.rules.ceiling(),
            (true, true) => sky,
            // A kick lifts a box by two rows at most, and none does so from the sky.
            (true, false) => sky + 1,
        });
        self.lay_out(moves, rows);
        for (facing, (reached, fits)) in self.reached.iter_mut().zip(&self.fits).enumerate() {
            reached[..self.top + 3].fill(0);
            if starts_in_sky {
                reached[self.top] = fits[self.top];
            } else if facing == start.facing as usize {
                reached[index(start.y)] = 1 << (start.x + MARGIN);
            }
        }
        while self.fall() && self.tuck(moves) {}
        self.report(moves, found);
    }

    fn lay_out(&mut self, moves: &Moves, rows: impl ExactSizeIterator<Item = u64>) {
        let options = moves.rules.options();
        let (open, height) = (((1 << options.columns) - 1) << MARGIN, rows.len());
        let (end, ceiling) = (self.top + 3, index(moves.rules.ceiling()));
        self.free[UNDER..].iter_mut().zip(rows).for_each(|(free, row)| *free = open & !(row << MARGIN));
        for row in UNDER + height..end + 3 {
            self.free[row] = if row < ceiling { open } else { 0 };
        }
        let lowest = index(-MARGIN);
        for (fits, side) in self.fits.iter_mut().zip(&moves.facings) {
            let fits = &mut fits[lowest..end];
            fits.fill(u64::MAX);
            for &(x, y) in &side.cells {
                fits.iter_mut().zip(&self.free[lowest + y as usize..]).for_each(|(fits, free)| *fits &= free >> x);
            }
        }
    }

    /// Lets every reached place fall. Returns whether the brick fits anywhere that is not reached.
    fn fall(&mut self) -> bool {
        let mut unreached = 0;
        for (reached, fits) in self.reached.iter_mut().zip(&self.fits) {
            let (rows, mut above) = (index(-MARGIN)..self.top + 1, 0);
            for (reached, fits) in reached[rows.clone()].iter_mut().zip(&fits[rows]).rev() {
                *reached |= above & fits;
                unreached |= fits & !*reached;
                above = *reached;
            }
        }
        unreached != 0
    }

    /// Shifts and turns into the places that are not reached yet. Returns whether it got to any.
    fn tuck(&mut self, moves: &Moves) -> bool {
        let mut has_grown = false;
        for row in (index(-MARGIN)..self.top + 1).rev() {
            for facing in 0..4 {
                let (fits, before) = (self.fits[facing][row], self.reached[facing][row]);
                let mut reached = before | self.reached[facing][row + 1] & fits;
                if reached != fits {
                    self.turns_into(moves, facing, row, |_, _, places| reached |= places);
                    while let wider = fits & (reached << 1 | reached >> 1) & !reached
                        && wider != 0
                    {
                        reached |= wider;
                    }
                }
                self.reached[facing][row] = reached;
                has_grown |= reached != before;
            }
        }
        has_grown
    }

    /// Calls `arrive` with each turn and kick that ends in this facing and row, and where it does.
    fn turns_into(&self, moves: &Moves, facing: usize, row: usize, mut arrive: impl FnMut(Turn, usize, u64)) {
        let fits = &self.fits[facing];
        for (from, turn, offsets) in &moves.facings[facing].turns {
            for (kick, &(right, up)) in offsets.iter().enumerate() {
                let source = raised(row, -up);
                let turning = self.reached[*from][source] & shifted(fits[row], -right);
                if turning != 0 {
                    let ends_sooner = |&(right, up): &Offset| shifted(fits[raised(source, up)], -right);
                    let taken = offsets[..kick].iter().map(ends_sooner).fold(0, |taken, places| taken | places);
                    arrive(*turn, kick, shifted(turning & !taken, right));
                }
            }
        }
    }

    fn report(&self, moves: &Moves, mut found: impl FnMut(Brick, Spin)) {
        for (facing, side) in moves.facings.iter().enumerate() {
            for row in index(-MARGIN)..self.top + 1 {
                let mut resting = self.reached[facing][row] & !self.fits[facing][row - 1];
                if resting == 0 {
                    continue;
                }
                for &(twin, (right, up)) in &side.twins {
                    resting &= !shifted(self.reached[twin][raised(row, up)], -right);
                }
                let cornered = if side.brick.shape == Shape::T { self.cornered(row) } else { 0 };
                while resting != 0 {
                    let column = resting.trailing_zeros() as i32;
                    let brick = side.brick.moved(column - MARGIN, row as i32 - UNDER as i32);
                    found(brick, if cornered >> column & 1 == 1 { self.spin(moves, brick) } else { Spin::None });
                    resting &= resting - 1;
                }
            }
        }
    }

    /// The places in a row where a T has at most one free corner, so that it may be a spin.
    fn cornered(&self, row: usize) -> u64 {
        let (low, high) = (self.free[row + 1], self.free[row + 3]);
        !(low & low >> 2 | high & high >> 2 | (low | low >> 2) & (high | high >> 2))
    }

    fn spin(&self, moves: &Moves, brick: Brick) -> Spin {
        let is_filled = |x: i32, y: i32| self.free[index(y)] >> (x + MARGIN) & 1 == 0;
        let mut best = Spin::None;
        self.turns_into(moves, brick.facing as usize, index(brick.y), |turn, kick, places| {
            if places >> (brick.x + MARGIN) & 1 == 1 {
                best = best.max(moves.rules.spin(brick, turn, kick, is_filled));
            }
        });
        best
    }
}

const fn index(y: i32) -> usize {
    raised(UNDER, y)
}

const fn raised(row: usize, up: i32) -> usize {
    row.wrapping_add_signed(up as isize)
}

/// No place is near either end of the word, so a rotation serves for both directions.
fn shifted(places: u64, right: i32) -> u64 {
    places.rotate_left(right as u32)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::random::{Random, Stream};
    use crate::routes::{ALL_KEYS, Routes};
    use crate::{Block, Kicks, Options, RuleSet};

    /// On walls strewn with cells, from wherever a brick fits, with one working space for all.
    #[test]
    fn it_finds_the_cells_and_the_best_spins_that_keys_reach() {
        let (mut random, mut reach, mut spins) = (Random::new(1, Stream::Garbage), Reach::new(), [0; 3]);
        for case in 0..6000 {
            let rule_set = [RuleSet::Classic, RuleSet::Bricks, RuleSet::Modern][(case % 8).min(2)];
            let (columns, rows) = if case % 50 < 3 { (40, 40) } else { (4 + random.below(8), 4 + random.below(8)) };
            let kicks = Kicks::ALL[usize::from(random.below(2))];
            let rules = Rules::new(Options { columns, rows, kicks, ..Options::of(rule_set) }).unwrap();
            let (mut wall, height, density) = (rules.wall(), random.below(rules.ceiling() as u8 + 1), random.below(6));
            for cell in 0..i32::from(height) * i32::from(columns) {
                if random.below(10) < density {
                    wall.fill(cell % i32::from(columns), cell / i32::from(columns), Block::Garbage);
                }
            }
            let (board, shapes) = (wall.bits(), rules.shapes());
            let shape = if case % 3 == 0 { Shape::T } else { shapes[usize::from(random.below(shapes.len() as u8))] };
            let (x, y) = (i32::from(random.below(columns)) - 1, i32::from(height + random.below(8)) - 6);
            let start = rules.brick(shape, Facing::ALL[usize::from(random.below(4))], x, y).unwrap();
            if !board.fits(start) {
                continue;
            }

            let mut by_keys = BTreeMap::new();
            for (brick, spin) in
                Routes::new(&rules, board, start, ALL_KEYS).filter(|&(brick, _)| board.landing(brick) == brick)
            {
                let best = by_keys.entry(Vec::from_iter(brick.cells())).or_insert(spin);
                *best = spin.max(*best);
            }
            let mut found = Vec::new();
            let rows = (0..board.height()).map(|y| board.row(y));
            reach.resting_places(&Moves::of(&rules, shape), rows, start, |brick, spin| {
                found.push((Vec::from_iter(brick.cells()), spin));
                spins[spin as usize] += 1;
            });
            found.sort();
            assert_eq!(found, Vec::from_iter(by_keys), "case {case}");
        }
        assert!(spins.iter().all(|&count| count > 100), "{spins:?}");
    }
}
