//! What a puzzle asks for, and how much of that is left.

use std::fmt;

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

impl Task {
    /// Its name without the count, which is a puzzle's theme.
    pub const fn kind(self) -> &'static str {
        match self {
            Self::PerfectClear => "perfect-clear",
            Self::TSpin(_) => "t-spin",
            Self::Combo(_) => "combo",
            Self::Dig => "dig",
            Self::Attack(_) => "attack",
            Self::Lines(_) => "lines",
        }
    }

    /// The lines, clears or rows that it asks for, if it has a number.
    pub const fn count(self) -> Option<u8> {
        match self {
            Self::TSpin(count) | Self::Combo(count) | Self::Attack(count) | Self::Lines(count) => Some(count),
            _ => None,
        }
    }

    /// A task of each kind that a puzzle's text can name, with this `count` where it has one.
    pub const fn all(count: u8) -> [Self; 6] {
        [Self::PerfectClear, Self::TSpin(count), Self::Combo(count), Self::Dig, Self::Attack(count), Self::Lines(count)]
    }

    /// The task that is displayed as `name`, such as `perfect-clear` or `t-spin-2`.
    pub fn named(name: &str) -> Option<Self> {
        let count = name.rsplit('-').next().and_then(|count| count.parse().ok());
        Self::all(count.unwrap_or(0)).into_iter().find(|task| task.to_string() == name)
    }
}

impl fmt::Display for Task {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.kind())?;
        self.count().map_or(Ok(()), |count| write!(out, "-{count}"))
    }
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
