//! Trying every line of play, the shortest first.

use std::collections::HashSet;

use super::hand::Hand;
use super::task::Progress;
use super::{Puzzle, Step, Task, bounds};
use crate::bot::{Board, COLUMNS, Move, TOP};
use crate::reach::{Moves, Reach};
use crate::rules::scoring::Streak;
use crate::{Brick, Shape};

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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    board: Board,
    hand: Hand,
    progress: Progress,
    /// The rows that hold garbage, as bit `y` for row `y`.
    garbage: u64,
    streak: Streak,
}

struct Solver<'a, R> {
    puzzle: &'a Puzzle,
    moves: Vec<Moves>,
    reach: Reach,
    dead_ends: HashSet<Node>,
    effort: Effort,
    limit: u64,
    report: R,
}

struct LimitReached;

impl Puzzle {
    /// Looks for the shortest way, through at most `limit` placements. `report` hears of its effort now and then.
    pub fn solve(&self, limit: u64, report: impl FnMut(Effort)) -> Solved {
        let filled = |row: &[Option<_>]| row.iter().rev().fold(0, |cells, cell| cells << 1 | u16::from(cell.is_some()));
        let root = Node {
            board: Board::new(self.rows().map(filled)),
            hand: Hand::new(&self.start),
            progress: self.progress(),
            // What does not matter to the task would only tell equal positions apart.
            garbage: if self.task == Task::Dig { self.garbage() } else { 0 },
            streak: Streak::default(),
        };
        let (moves, reach) = (Moves::all(&self.rules), Reach::new());
        let mut solver =
            Solver { puzzle: self, moves, reach, dead_ends: HashSet::new(), effort: Effort::default(), limit, report };
        let solution = solver.deepen(&root).unwrap_or(Solution::GaveUp);
        Solved { solution, effort: solver.effort }
    }
}

impl<R: FnMut(Effort)> Solver<'_, R> {
    fn deepen(&mut self, root: &Node) -> Result<Solution, LimitReached> {
        for bricks in 1..=root.hand.left(&self.puzzle.start.queue).count() as u32 {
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
        if node.progress.is_done() {
            return Ok(Some(Vec::new()));
        }
        if bricks == 0 || self.is_hopeless(node, bricks) || self.dead_ends.contains(node) {
            return Ok(None);
        }
        for (step, hand) in self.steps(node) {
            self.count()?;
            if let Some(mut steps) = self.search(&self.after(node, step.place, hand), bricks - 1)? {
                steps.push(step);
                return Ok(Some(steps));
            }
        }
        if self.dead_ends.len() == REMEMBERED {
            self.dead_ends.clear();
        }
        self.dead_ends.insert(*node);
        Ok(None)
    }

    fn is_hopeless(&self, node: &Node, bricks: u32) -> bool {
        // Hold brings one brick more within reach.
        let has_t =
            || node.hand.left(&self.puzzle.start.queue).take(bricks as usize + 1).any(|shape| shape == Shape::T);
        matches!(node.progress.task, Task::TSpin(_)) && !has_t()
            || bounds::is_hopeless(&node.board, node.progress, node.garbage, bricks)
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

    /// Every placement that does not top out, the lowest first.
    fn steps(&mut self, node: &Node) -> Vec<(Step, Hand)> {
        let (queue, board, mut steps) = (&self.puzzle.start.queue, &node.board, Vec::new());
        let spawn = |shape| self.puzzle.rules.spawn_where(shape, |brick| board.fits(brick));
        if node.hand.falling(queue).is_some_and(|falling| spawn(falling).is_none()) {
            return steps;
        }
        for hold in [false, true] {
            let Some((shape, hand)) = node.hand.play(queue, hold) else { continue };
            let Some(start) = spawn(shape) else { continue };
            let rows = board.rows().iter().map(|&row| row.into());
            self.reach.resting_places(&self.moves[shape as usize], rows, start, |brick, spin| {
                steps.extend((brick.bottom() < TOP).then_some((Step { hold, place: Move::new(brick, spin) }, hand)));
            });
        }
        steps.sort_by_key(|(step, _)| step.place.brick.bottom());
        steps
    }

    fn after(&self, node: &Node, place: Move, hand: Hand) -> Node {
        let Node { mut board, mut garbage, mut streak, .. } = *node;
        let full = if board.lock(place.brick) > 0 { full_rows(&node.board, place.brick) } else { 0 };
        let clear = self.puzzle.rules.policy().scoring.clear(&mut streak, full, place.spin, board.rows().is_empty(), 1);
        let progress = node.progress.after(&clear, (garbage & full).count_ones());
        for y in (0..u64::BITS - full.leading_zeros()).rev().filter(|y| full >> y & 1 == 1) {
            garbage = garbage >> (y + 1) << y | garbage & ((1 << y) - 1);
        }
        let streak = if matches!(progress.task, Task::Attack(_)) { streak } else { Streak::default() };
        Node { board, hand, progress, garbage, streak }
    }
}

/// The rows that `brick` fills, as bit `y` for row `y`.
fn full_rows(board: &Board, brick: Brick) -> u64 {
    let cells = |y: i32| {
        let stack = board.rows().get(y as usize).map_or(0, |row| row.count_ones() as usize);
        stack + brick.cells().filter(|&(_, own)| own == y).count()
    };
    brick.cells().filter(|&(_, y)| cells(y) == COLUMNS).fold(0, |rows, (_, y)| rows | 1 << y)
}
