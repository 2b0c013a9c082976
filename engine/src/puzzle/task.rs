//! What a puzzle asks for, and how much of that is left.

use crate::{Clear, Spin};

/// What solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// Leave the wall empty.
    PerfectClear,
    /// Clear at least so many lines with one T-spin. A mini does not count.
    TSpin(u8),
    /// Clear lines with so many bricks in a row.
    Combo(u8),
    /// Clear every row that holds garbage.
    Dig,
    /// Send so many rows in all, by the table of [versus](crate::versus).
    Attack(u8),
    /// Clear so many lines in all.
    Lines(u8),
}

/// The one judge of a task, for a player's locks and the solver's alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Progress {
    pub task: Task,
    /// The rows, clears or lines that are still to come.
    pub left: u32,
}

impl Progress {
    pub fn new(task: Task, garbage: u32) -> Self {
        let left = match task {
            Task::PerfectClear => 1,
            Task::Dig => garbage,
            Task::TSpin(count) | Task::Combo(count) | Task::Attack(count) | Task::Lines(count) => count.into(),
        };
        Self { task, left }
    }

    /// After a lock that made `clear`, in which `dug` rows held garbage.
    pub fn after(self, clear: &Clear, dug: u32) -> Self {
        let done = match self.task {
            Task::Combo(_) if clear.lines() == 0 => return Self::new(self.task, 0),
            Task::PerfectClear => clear.perfect.into(),
            Task::TSpin(_) if clear.spin == Spin::Full && clear.lines() >= self.left => self.left,
            Task::TSpin(_) => 0,
            Task::Combo(_) => 1,
            Task::Dig => dug,
            Task::Attack(_) => clear.attack(),
            Task::Lines(_) => clear.lines(),
        };
        Self { left: self.left.saturating_sub(done), ..self }
    }

    pub fn is_done(self) -> bool {
        self.left == 0
    }
}
