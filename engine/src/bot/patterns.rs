//! The patterns that the network is shown: those on a wall, and those in the bricks to come.
//!
//! Each kind of pattern has a block of the network's inputs, one for each case that it tells apart.
//! A change here needs new weights.

use super::board::{COLUMNS, FULL};
use super::state::State;
use crate::Shape;

/// One kind of pattern: `N` numbers, each cut off at its size.
#[derive(Clone, Copy)]
struct Kind<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Kind<N> {
    const fn end(self) -> usize {
        let (mut cases, mut number) = (1, 0);
        while number < N {
            cases *= self.sizes[number];
            number += 1;
        }
        self.start + cases
    }

    #[inline(always)]
    fn input(self, numbers: [usize; N]) -> usize {
        self.start + (0..N).fold(0, |case, at| case * self.sizes[at] + numbers[at].min(self.sizes[at] - 1))
    }
}

const fn kind<const N: usize>(start: usize, sizes: [usize; N]) -> Kind<N> {
    Kind { start, sizes }
}

/// A row that has no covered cell: its cells.
const OPEN_ROW: Kind<1> = kind(0, [1 << COLUMNS]);
/// A row that has some: how many such rows lie above it, and its covered and its other empty cells.
const HOLED_ROW: Kind<3> = kind(OPEN_ROW.end(), [4, 3, 7]);
/// A column, and its height.
const HEIGHT: Kind<2> = kind(HOLED_ROW.end(), [COLUMNS, 23]);
/// Three columns side by side: where, and the two steps between them.
const STEPS: Kind<3> = kind(HEIGHT.end(), [COLUMNS - 2, 2 * STEEPEST + 1, 2 * STEEPEST + 1]);
/// The lowest column, and the rows that are full but for it.
const WELL: Kind<2> = kind(STEPS.end(), [COLUMNS, 9]);
/// An empty cell under a filled one: how many such lie above it, and the cells on top of it and the empty ones under it.
const ROOF: Kind<3> = kind(WELL.end(), [3, 8, 5]);
/// The same cell: how many lie above it, and the cells to fill before its roof is cleared away.
const DIGGING: Kind<2> = kind(ROOF.end(), [3, 28]);
/// The same cell, if it is open to one side: which, and nine cells around it.
const NOOK: Kind<2> = kind(DIGGING.end(), [2, 1 << 9]);
/// The same: whether it is shaped for a T-spin, and the empty cells in the row above, its own and the one under it.
const SLOT: Kind<4> = kind(NOOK.end(), [4, 4, 6, 5]);
/// The stack's height, and whether it is back-to-back.
const PEAK: Kind<2> = kind(SLOT.end(), [24, 2]);
/// A stack low enough for a perfect clear: its height, and its empty cells in pairs.
const LOW: Kind<2> = kind(PEAK.end(), [7, 22]);
/// The reserve's shape, and whether it is back-to-back.
const RESERVE: Kind<2> = kind(LOW.end(), [7, 2]);
const COMBO: Kind<1> = kind(RESERVE.end(), [9]);
/// The rows that wait, and the stack's height in fours.
const WAITING: Kind<2> = kind(COMBO.end(), [14, 6]);
const LIFTED: Kind<1> = kind(WAITING.end(), [13]);
/// A place in the queue, and its shape or that it is unknown.
const COMING: Kind<2> = kind(LIFTED.end(), [5, 8]);
/// A shape in the bag.
const BAG: Kind<1> = kind(COMING.end(), [7]);
/// The T or the I, and the bricks to be expected before it.
const WAIT: Kind<2> = kind(BAG.end(), [2, 13]);

/// How many inputs the network has.
pub const INPUTS: usize = WAIT.end();

/// Larger steps between columns are not told apart.
const STEEPEST: usize = 4;
/// Roofs under this many others are too deep to matter yet.
const ROOFS: usize = 6;
/// The rows that are looked at. A stack above them is lost or about to be.
const SEEN: usize = 26;

/// For each row: a one in six bits for each filled cell, so that a sum of these is ten heights.
static SPREAD: [u64; 1 << COLUMNS] = {
    let (mut table, mut row) = ([0; 1 << COLUMNS], 1);
    while row < table.len() {
        table[row] = table[row >> 1] << 6 | row as u64 & 1;
        row += 1;
    }
    table
};

/// For each row, its filled cells. Not every processor has an instruction for this.
static FILLED: [u8; 1 << COLUMNS] = {
    let (mut table, mut row) = ([0; 1 << COLUMNS], 0);
    while row < table.len() {
        table[row] = row.count_ones() as u8;
        row += 1;
    }
    table
};

fn filled(cells: u16) -> usize {
    FILLED[usize::from(cells & FULL)].into()
}

/// Shows the patterns of the `coming` bricks, after which the shapes in `bag` are left.
pub(super) fn of_queue(coming: &[Shape], bag: &[Shape], mut show: impl FnMut(usize)) {
    for place in 0..COMING.sizes[0] {
        show(COMING.input([place, coming.get(place).map_or(7, |&shape| shape as usize)]));
    }
    bag.iter().for_each(|&shape| show(BAG.input([shape as usize])));
    for (which, shape) in [Shape::T, Shape::I].into_iter().enumerate() {
        let unseen = if bag.contains(&shape) { bag.len() / 2 } else { bag.len() + 3 };
        show(WAIT.input([which, coming.iter().position(|&next| next == shape).unwrap_or(coming.len() + unseen)]));
    }
}

/// Shows the patterns of a state. This is where the bot spends its time.
#[inline(always)]
pub(super) fn of_state(state: &State, mut show: impl FnMut(usize)) {
    let rows = &state.board.rows()[..state.board.rows().len().min(SEEN)];
    let (mut roof, mut heights, mut holed_rows) = (0, 0, 0);
    // The empty cells from each row up to the stack's top.
    let mut empty_from = [0; SEEN + 1];
    // The rows that have an empty cell right under a filled one.
    let (mut roofed_rows, mut above) = (0_u32, 0);
    for (y, &row) in rows.iter().enumerate().rev() {
        let covered = roof & !row;
        roof |= row;
        heights += SPREAD[usize::from(roof & FULL)];
        empty_from[y] = empty_from[y + 1] + filled(!row) as u8;
        roofed_rows |= u32::from(above & !row != 0) << y;
        above = row;
        if covered == 0 {
            show(OPEN_ROW.input([row.into()]));
        } else {
            show(HOLED_ROW.input([holed_rows, filled(covered) - 1, filled(!roof)]));
            holed_rows += 1;
        }
    }
    let heights: [usize; COLUMNS] = std::array::from_fn(|x| (heights >> (6 * x)) as usize & 63);
    surface(rows, &heights, state.lifted.into(), &mut show);
    roofs(rows, roofed_rows, &heights, &empty_from, &mut show);

    let (peak, hard) = (rows.len() + usize::from(state.lifted), state.hard.into());
    show(PEAK.input([peak, hard]));
    show(RESERVE.input([state.reserve as usize, hard]));
    show(COMBO.input([state.clears.into()]));
    if rows.len() < LOW.sizes[0] && state.lifted == 0 {
        show(LOW.input([rows.len(), usize::from(empty_from[0]) / 2]));
    }
    if state.waiting > 0 {
        show(WAITING.input([usize::from(state.waiting) - 1, peak / 4]));
    }
    if state.lifted > 0 {
        show(LIFTED.input([usize::from(state.lifted) - 1]));
    }
}

#[inline(always)]
fn surface(rows: &[u16], heights: &[usize; COLUMNS], lifted: usize, show: &mut impl FnMut(usize)) {
    let step = |x: usize| (heights[x + 1] + STEEPEST).saturating_sub(heights[x]);
    (0..COLUMNS).for_each(|x| show(HEIGHT.input([x, heights[x] + lifted])));
    (0..COLUMNS - 2).for_each(|x| show(STEPS.input([x, step(x), step(x + 1)])));
    let well = (0..COLUMNS).map(|x| heights[x] << 4 | x).fold(usize::MAX, usize::min) & 0xF;
    let ready = rows[heights[well]..].iter().filter(|&&row| row | 1 << well == FULL).count();
    show(WELL.input([well, ready]));
}

#[inline(always)]
fn roofs(
    rows: &[u16],
    mut roofed_rows: u32,
    heights: &[usize; COLUMNS],
    empty_from: &[u8; SEEN + 1],
    show: &mut impl FnMut(usize),
) {
    let mut rank = 0;
    while let Some(y) = roofed_rows.checked_ilog2().map(|y| y as usize)
        && rank < ROOFS
    {
        roofed_rows ^= 1 << y;
        let row_under = |rows_down: usize| y.checked_sub(rows_down).map_or(FULL, |y| rows[y]);
        let around = [rows[y + 1], rows[y], row_under(1), row_under(2)];
        let mut cells = around[0] & !around[1];
        while cells != 0 {
            let x = cells.trailing_zeros() as usize;
            cells &= cells - 1;
            let shaft = rows[..y].iter().rev().take(4).take_while(|&&row| row >> x & 1 == 0).count();
            show(ROOF.input([rank, heights[x] - y - 2, shaft]));
            show(DIGGING.input([rank, usize::from(empty_from[y + 1] - empty_from[heights[x]]).saturating_sub(1)]));
            nooks(around, x, show);
            rank += 1;
        }
    }
}

/// The open sides of the cell in column `x` of `around[1]`. `around` is the row above, its own and two under it.
#[inline(always)]
fn nooks(around: [u16; 4], x: usize, show: &mut impl FnMut(usize)) {
    /// Three cells in the opposite order.
    const TURNED: [usize; 8] = [0, 4, 2, 6, 1, 5, 3, 7];
    // Five cells of each row with `x` in the middle, and the sides of the wall filled.
    let near = around.map(|row| usize::from(row << 2 | 0b11 << 12 | 0b11) >> x);
    for (side, is_open) in [near[1] & 0b1000 == 0, near[1] & 0b10 == 0].into_iter().enumerate() {
        if is_open {
            // Three cells from `x` outward, the nearest in the lowest bit.
            let [above, own, under, deep] = near.map(|five| if side == 0 { five >> 2 & 7 } else { TURNED[five & 7] });
            show(NOOK.input([side, above >> 1 | own >> 2 << 2 | under << 3 | deep << 6]));
            let shape = match (above, own, under) {
                (0b001, 0b000, 0b101) => 1, // A double's slot.
                (0b101, 0b100, 0b101) => 2, // A triple's.
                (_, 0b000, 0b001) => 3,     // A double's without its far side.
                _ => 0,
            };
            let empty = |row: usize| filled(!around[row]);
            show(SLOT.input([shape, empty(0).saturating_sub(1), empty(1) - 2, empty(2).saturating_sub(1)]));
        }
    }
}
