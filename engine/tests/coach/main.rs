//! The coach, finesse, fumen, seeking and statistics.

mod finder;
mod finesse;
mod fumen;
mod player;
mod ranking;
mod review;
mod seeking;
mod stats;
mod versus;

use brickfall_engine::replay::{Header, Recorder};
use brickfall_engine::{Block, Mode, Shape, Start};
use proptest::test_runner::{Config, RngSeed};

/// A game of `mode` on a stack that is drawn top row first, whose first bricks are `queue`.
fn position(mode: Mode, picture: &str, queue: &str) -> Recorder {
    let mut start = Start::default();
    start.blocks = picture.split_whitespace().rev().flat_map(str::chars).map(Block::from_letter).collect();
    start.queue = queue.chars().filter_map(Shape::from_letter).collect();
    let mut header = Header::new(mode, player::INSTANT, 1);
    header.start = Some(start);
    Recorder::new(header).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
