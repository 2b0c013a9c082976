//! Positions that cannot lead to a solution. Each test is a proof, and never a guess.

use super::Task;
use super::task::Progress;
use crate::bot::{Board, COLUMNS};

const ROW: u32 = COLUMNS as u32;
const BRICK: u32 = 4;

/// Whether the task cannot be done by exactly the last of so many more `bricks`. Bit `y` of `garbage` is row `y`'s.
pub(super) fn is_hopeless(board: &Board, progress: Progress, garbage: u64, bricks: u32) -> bool {
    let gaps = || board.rows().iter().map(|row| ROW - row.count_ones());
    let cells = match progress.task {
        Task::PerfectClear => return !may_be_cleared(board, bricks),
        Task::Combo(_) if progress.left > bricks => return true,
        Task::Dig => (0..).zip(gaps()).filter(|(y, _)| garbage >> y & 1 == 1).map(|(_, gap)| gap).sum(),
        Task::Attack(_) => cheapest(gaps(), 1),
        Task::TSpin(_) | Task::Combo(_) | Task::Lines(_) => cheapest(gaps(), progress.left),
    };
    cells > BRICK * bricks
}

/// The fewest cells that fill so many `rows`.
fn cheapest(gaps: impl Iterator<Item = u32>, mut rows: u32) -> u32 {
    let mut with_gap = [0; COLUMNS + 1];
    gaps.for_each(|gap| with_gap[gap as usize] += 1);
    with_gap[COLUMNS] = rows;
    let mut cells = 0;
    for (gap, count) in (0..).zip(with_gap) {
        cells += gap * count.min(rows);
        rows -= count.min(rows);
    }
    cells
}

fn may_be_cleared(board: &Board, bricks: u32) -> bool {
    let begun = || board.rows().iter().copied().filter(|&row| row != 0);
    let cells = begun().map(u16::count_ones).sum::<u32>() + BRICK * bricks;
    let spare = (cells / ROW).checked_sub(begun().count() as u32).filter(|_| cells.is_multiple_of(ROW));
    match spare {
        None => false,
        Some(1..) => true,
        // No brick may enter another row. So none crosses between two columns that no row has free side by side, and
        // whole bricks must fill all that is left of there.
        Some(0) => {
            let sealed = begun().fold(u16::MAX, |sealed, row| sealed & (row | row >> 1));
            let free_up_to = |x: u32| begun().map(|row| (!row & ((2 << x) - 1)).count_ones()).sum::<u32>();
            (0..ROW - 1).all(|x| sealed >> x & 1 == 0 || free_up_to(x).is_multiple_of(BRICK))
        }
    }
}
