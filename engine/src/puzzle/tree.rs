//! Every line of play in a puzzle, by the bot's move generation.

use super::hand::Hand;
use super::task::Progress;
use super::{FILLER, Puzzle, Step, Task, bounds};
use crate::bot::{Board, COLUMNS, Move, TOP};
use crate::reach::{Moves, Reach};
use crate::rules::scoring::Streak;
use crate::{Brick, Shape};

/// A puzzle after some bricks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub board: Board,
    hand: Hand,
    progress: Progress,
    /// The rows that hold garbage, as bit `y` for row `y`.
    garbage: u64,
    streak: Streak,
}

/// A step, and the bricks that it leaves.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub step: Step,
    hand: Hand,
}

#[derive(Debug)]
pub struct Tree<'a> {
    puzzle: &'a Puzzle,
    moves: Vec<Moves>,
    reach: Reach,
}

impl Node {
    pub fn is_solved(&self) -> bool {
        self.progress.is_done()
    }
}

impl<'a> Tree<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, moves: Moves::all(&puzzle.rules), reach: Reach::new() }
    }

    pub fn root(&self) -> Node {
        let filled = |row: &[Option<_>]| row.iter().rev().fold(0, |cells, cell| cells << 1 | u16::from(cell.is_some()));
        Node {
            board: Board::new(self.puzzle.rows().map(filled)),
            hand: Hand::new(&self.puzzle.start),
            progress: self.puzzle.progress(),
            // What does not matter to the task would only tell equal positions apart.
            garbage: if self.puzzle.task == Task::Dig { self.puzzle.garbage() } else { 0 },
            streak: Streak::default(),
        }
    }

    /// Whether it is proven that the last of so many more `bricks` cannot do the task.
    pub fn is_hopeless(&self, node: &Node, bricks: u32) -> bool {
        // Hold brings one brick more within reach.
        let has_t =
            || node.hand.left(&self.puzzle.start.queue).take(bricks as usize + 1).any(|shape| shape == Shape::T);
        matches!(node.progress.task, Task::TSpin(_)) && !has_t()
            || bounds::is_hopeless(&node.board, node.progress, node.garbage, bricks)
    }

    /// Every placement that does not top out, the lowest first.
    pub fn branches(&mut self, node: &Node) -> Vec<Branch> {
        let (queue, board, mut branches) = (&self.puzzle.start.queue, &node.board, Vec::new());
        let spawn = |shape| self.puzzle.rules.spawn_where(shape, |brick| board.fits(brick));
        if spawn(node.hand.falling(queue).unwrap_or(FILLER)).is_none() {
            return branches;
        }
        for hold in [false, true] {
            let Some((shape, hand)) = node.hand.play(queue, hold) else { continue };
            let Some(start) = spawn(shape) else { continue };
            let rows = board.rows().iter().map(|&row| row.into());
            self.reach.resting_places(&self.moves[shape as usize], rows, start, |brick, spin| {
                let step = Step { hold, place: Move::new(brick, spin) };
                branches.extend((brick.bottom() < TOP).then_some(Branch { step, hand }));
            });
        }
        branches.sort_by_key(|branch| branch.step.place.brick.bottom());
        branches
    }

    pub fn after(&self, node: &Node, Branch { step: Step { place, .. }, hand }: Branch) -> Node {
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
