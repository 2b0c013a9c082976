//! The Super Rotation System: its seven bricks, their kicks, and T-spins.

use crate::{Brick, Facing, Kicks, Mask, Shape, Spin, Turn};

pub(super) const SHAPES: &[Shape] = Shape::ALL.split_at(7).0;

/// A brick turns about the centre of a square in the top-left corner of its box.
const fn turns(bits: u16, side: i32) -> [Mask; 4] {
    let up = Mask(bits);
    let right = up.turned(side, side, 4 - side);
    let down = right.turned(side, side, 4 - side);
    [up, right, down, down.turned(side, side, 4 - side)]
}

pub(super) const MASKS: [[Mask; 4]; 7] = [
    turns(0x0F00, 4),  // I
    turns(0x8E00, 3),  // J
    turns(0x2E00, 3),  // L
    [Mask(0x6600); 4], // O
    turns(0x6C00, 3),  // S
    turns(0x4E00, 3),  // T
    turns(0xC600, 3),  // Z
];

type Offset = (i8, i8);
/// The kicks after the unshifted try, by the facing turned from: clockwise, then anticlockwise.
type QuarterKicks = [[[Offset; 4]; 2]; 4];

#[rustfmt::skip]
const QUARTER: QuarterKicks = [
    [[(-1, 0), (-1, 1), (0, -2), (-1, -2)], [(1, 0), (1, 1), (0, -2), (1, -2)]],
    [[(1, 0), (1, -1), (0, 2), (1, 2)],     [(1, 0), (1, -1), (0, 2), (1, 2)]],
    [[(1, 0), (1, 1), (0, -2), (1, -2)],    [(-1, 0), (-1, 1), (0, -2), (-1, -2)]],
    [[(-1, 0), (-1, -1), (0, 2), (-1, 2)],  [(-1, 0), (-1, -1), (0, 2), (-1, 2)]],
];

#[rustfmt::skip]
const QUARTER_I: QuarterKicks = [
    [[(-2, 0), (1, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]],
    [[(-1, 0), (2, 0), (-1, 2), (2, -1)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]],
    [[(2, 0), (-1, 0), (2, 1), (-1, -2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]],
    [[(1, 0), (-2, 0), (1, -2), (-2, 1)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]],
];

#[rustfmt::skip]
const QUARTER_I_PLUS: QuarterKicks = [
    [[(1, 0), (-2, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (2, -1), (-1, 2)]],
    [[(-1, 0), (2, 0), (-1, 2), (2, -1)], [(-1, 0), (2, 0), (-1, -2), (2, 1)]],
    [[(2, 0), (-1, 0), (2, 1), (-1, -2)], [(-2, 0), (1, 0), (-2, 1), (1, -2)]],
    [[(1, 0), (-2, 0), (1, -2), (-2, 1)], [(1, 0), (-2, 0), (1, 2), (-2, -1)]],
];

/// By the facing turned from. The I has only the first of each.
const HALF: [[Offset; 5]; 4] = [
    [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// The kick that makes any T-spin a full one.
const LAST_KICK: usize = 4;

/// The offsets to try when the unshifted turn has no room.
pub(super) fn kicks(table: Kicks, brick: Brick, turn: Turn) -> &'static [Offset] {
    let (from, way) = (brick.facing as usize, usize::from(turn == Turn::Anticlockwise));
    match (brick.shape, turn, table) {
        (Shape::I, Turn::Half, _) => &HALF[from][..1],
        (_, Turn::Half, _) => &HALF[from],
        (Shape::I, _, Kicks::Srs) => &QUARTER_I[from][way],
        (Shape::I, _, Kicks::SrsPlus) => &QUARTER_I_PLUS[from][way],
        _ => &QUARTER[from][way],
    }
}

/// The three-corner rule.
pub(super) fn spin(brick: Brick, turn: Turn, kick: usize, is_filled: impl Fn(i32, i32) -> bool) -> Spin {
    if brick.shape != Shape::T {
        return Spin::None;
    }
    // Clockwise from the top left, so that each facing points between its own corner and the next.
    let corners = [(0, 3), (2, 3), (2, 1), (0, 1)].map(|(x, y)| is_filled(brick.x + x, brick.y + y));
    let filled = |facing: Facing| corners[facing as usize];
    if corners.into_iter().filter(|&filled| filled).count() < 3 {
        Spin::None
    } else if filled(brick.facing) && filled(brick.facing.turned(Turn::Clockwise))
        || turn != Turn::Half && kick == LAST_KICK
    {
        Spin::Full
    } else {
        Spin::Mini
    }
}
