//! How hard a solution is to find.
//!
//! A model of a player picks each placement at random, and likes those best that look tidy: low, flat, without a hole,
//! and dropped straight. The rating grows with each halving of the chance that this player does the task.

use brickfall_engine::bot::Board;
use brickfall_engine::puzzle::Puzzle;
use brickfall_engine::puzzle::tree::{Branch, Node, Tree};

const EASIEST: f64 = 500.0;
const A_HALVING: f64 = 100.0;
/// A line that is less likely than this is not followed.
const NEGLIGIBLE: f64 = 1e-7;

pub fn rating(puzzle: &Puzzle) -> Option<u16> {
    let mut tree = Tree::new(puzzle);
    let (root, bricks) = (tree.root(), puzzle.attempt().bricks_left() as u32);
    let chance = chance(&mut tree, &root, bricks, 1.0);
    (chance > 0.0).then(|| ((EASIEST - A_HALVING * chance.log2()) / 10.0).round() as u16 * 10)
}

/// The chance of doing the task by way of `node`, which is `reached` with that chance.
fn chance(tree: &mut Tree, node: &Node, bricks: u32, reached: f64) -> f64 {
    if node.is_solved() {
        return reached;
    }
    if reached < NEGLIGIBLE || (1..=bricks).all(|bricks| tree.is_hopeless(node, bricks)) {
        return 0.0;
    }
    let weigh = |(branch, next): (Branch, Node)| (appeal(&node.board, branch, &next.board).exp(), next);
    let choices: Vec<_> =
        tree.branches(node).into_iter().map(|branch| (branch, tree.after(node, branch))).map(weigh).collect();
    let all: f64 = choices.iter().map(|(weight, _)| weight).sum();
    choices.iter().map(|(weight, next)| chance(tree, next, bricks - 1, reached * weight / all)).sum()
}

fn appeal(before: &Board, Branch { step, .. }: Branch, after: &Board) -> f64 {
    let brick = step.place.brick;
    let is_tucked = (1..before.rows().len() as i32).any(|up| !before.fits(brick.moved(0, up)));
    let heights: [u32; 10] =
        std::array::from_fn(|x| after.rows().iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y as u32 + 1));
    let cells: u32 = after.rows().iter().map(|row| row.count_ones()).sum();
    let holes = heights.iter().sum::<u32>() - cells;
    let bumps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1]).min(3)).sum();
    let costs = [(holes, 0.9), (bumps, 0.3), (cells, 0.08), (is_tucked.into(), 3.0), (step.hold.into(), 1.0)];
    -0.3 * f64::from(brick.bottom()) - costs.iter().map(|&(count, cost)| f64::from(count) * cost).sum::<f64>()
}
