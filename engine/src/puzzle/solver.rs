//! Trying every line of play, the shortest first.

use std::collections::HashSet;

use super::tree::{Node, Tree};
use super::{Puzzle, Step};

/// The positions that are remembered as dead ends, at about 130 bytes each. Then it starts afresh.
const REMEMBERED: usize = 200_000;
const REPORT_EVERY: u64 = 1 << 16;

/// What the solver has found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// No way has fewer bricks.
    Found(Vec<Step>),
    /// Every line of play was tried, or shown to be hopeless.
    Impossible,
    /// The limit was reached. There may be a way.
    GaveUp,
}

/// How far the solver has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The placements that it has tried.
    pub placements: u64,
    /// The length of the lines that it is trying. No shorter one does the task.
    pub bricks: u32,
}

/// The solver's answer, and what it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// The answer.
    pub solution: Solution,
    /// What it took.
    pub effort: Effort,
}

struct Solver<'a, R> {
    tree: Tree<'a>,
    dead_ends: HashSet<Node>,
    effort: Effort,
    limit: u64,
    report: R,
}

struct LimitReached;

impl Puzzle {
    /// Looks for the shortest way, through at most `limit` placements. `report` hears of its effort now and then.
    pub fn solve(&self, limit: u64, report: impl FnMut(Effort)) -> Solved {
        self.solve_within(self.attempt().bricks_left() as u32, limit, report)
    }

    /// The same, as if the puzzle allowed only so many `bricks`.
    pub(super) fn solve_within(&self, bricks: u32, limit: u64, report: impl FnMut(Effort)) -> Solved {
        let tree = Tree::new(self);
        let root = tree.root();
        let mut solver = Solver { tree, dead_ends: HashSet::new(), effort: Effort::default(), limit, report };
        let solution = solver.deepen(&root, bricks).unwrap_or(Solution::GaveUp);
        Solved { solution, effort: solver.effort }
    }
}

impl<R: FnMut(Effort)> Solver<'_, R> {
    fn deepen(&mut self, root: &Node, most: u32) -> Result<Solution, LimitReached> {
        for bricks in 1..=most {
            self.effort.bricks = bricks;
            self.dead_ends.clear();
            if let Some(mut steps) = self.search(root, bricks)? {
                steps.reverse();
                return Ok(Solution::Found(steps));
            }
        }
        Ok(Solution::Impossible)
    }

    /// A way on from `node` with so many more `bricks`, its last step first.
    fn search(&mut self, node: &Node, bricks: u32) -> Result<Option<Vec<Step>>, LimitReached> {
        if node.is_solved() {
            return Ok(Some(Vec::new()));
        }
        if bricks == 0 || self.tree.is_hopeless(node, bricks) || self.dead_ends.contains(node) {
            return Ok(None);
        }
        for branch in self.tree.branches(node) {
            self.count()?;
            if let Some(mut steps) = self.search(&self.tree.after(node, branch), bricks - 1)? {
                steps.push(branch.step);
                return Ok(Some(steps));
            }
        }
        if self.dead_ends.len() == REMEMBERED {
            self.dead_ends.clear();
        }
        self.dead_ends.insert(*node);
        Ok(None)
    }

    fn count(&mut self) -> Result<(), LimitReached> {
        if self.effort.placements == self.limit {
            return Err(LimitReached);
        }
        self.effort.placements += 1;
        if self.effort.placements.is_multiple_of(REPORT_EVERY) {
            (self.report)(self.effort);
        }
        Ok(())
    }
}
