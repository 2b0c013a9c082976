//! The `bricks` rule set, after ambar's canvas game.

use super::policy::{Entry, Overflow, Policy, Scoring, SoftDrop};
use crate::bag::Dealing;
use crate::{Mask, Shape};

/// A shape stands in the lower-left corner of its box, and a turn keeps it there.
const fn turns(bits: u16, width: i32, height: i32) -> [Mask; 4] {
    let up = Mask(bits);
    let right = up.turned(width, height, 0);
    let down = right.turned(height, width, 0);
    [up, right, down, down.turned(width, height, 0)]
}

const MASKS: [[Mask; 4]; 8] = [
    turns(0x00F0, 4, 3), // I: 0000 1111 0000
    turns(0x00E2, 3, 2), // J: 111 001
    turns(0x00E8, 3, 2), // L: 111 100
    turns(0x00CC, 2, 2), // O: 11 11
    turns(0x006C, 3, 2), // S: 011 110
    turns(0x004E, 3, 2), // T: 010 111
    turns(0x00C6, 3, 2), // Z: 110 011
    turns(0x00AE, 3, 2), // U: 101 111
];

pub(super) static POLICY: Policy = Policy {
    shapes: Shape::ALL,
    masks: &MASKS,
    dealing: Dealing::Uniform,
    entry: Entry::Peeking,
    overflow: Overflow::Lost,
    kicks: false,
    fall_time: |level| 3_000_000 / level.saturating_mul(5).saturating_add(7),
    lock_delay: |fall_time| fall_time.div_ceil(1000),
    lock_resets: None,
    soft_drop: SoftDrop::Firm(1_000_000 / 60),
    level: |score, _lines| u32::try_from(score / 8000).unwrap_or(u32::MAX),
    scoring: Scoring { by_level: false, drops: false, bonuses: false },
};
