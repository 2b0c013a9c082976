//! A set of graded puzzles as text: a first line that names the format, and then a puzzle a line.

use std::fmt;

use super::{Draft, Puzzle, Step, TextError};

/// One puzzle of a set. Its theme is its [`Task::kind`](super::Task::kind).
///
/// Its line is the rating, the puzzle's [`Draft`] and each [`Step`], with a space between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graded {
    /// How hard a solution is to find, from about 600 to 2400.
    pub rating: u16,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// One of its shortest solutions.
    pub solution: Vec<Step>,
}

impl Graded {
    /// The first line of a set.
    pub const HEADING: &str = "brickfall puzzles 1";

    /// The puzzles of a set, in its order.
    pub fn read_set(text: &str) -> Result<Vec<Self>, TextError> {
        let mut lines = text.trim_start_matches('\u{FEFF}').lines();
        match lines.next() {
            Some(Self::HEADING) => lines.map(|line| Self::read(line).ok_or(TextError::Damaged)).collect(),
            Some(other) if other.starts_with("brickfall puzzles ") => Err(TextError::Newer),
            _ => Err(TextError::Damaged),
        }
    }

    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (rating, puzzle) = (words.next()?.parse().ok()?, words.next()?.parse::<Draft>().ok()?.check().ok()?);
        Some(Self { rating, puzzle, solution: words.map(Step::read).collect::<Option<_>>()? })
    }
}

impl fmt::Display for Graded {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.rating, self.puzzle.to_draft())?;
        self.solution.iter().try_for_each(|step| write!(out, " {step}"))
    }
}
