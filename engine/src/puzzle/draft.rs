//! A puzzle before it is checked, and the text that carries one in a link.

use std::fmt;
use std::str::FromStr;

use super::{Puzzle, PuzzleError, Task};
use crate::bot::{Board, COLUMNS};
use crate::replay::bytes::checksum;
use crate::{Block, Game, Kicks, Shape, Start};

const VERSION: u32 = 1;
/// No draft's text is longer.
const LONGEST_TEXT: usize = 600;

/// What an editor holds: a position and a task that need not make a [`Puzzle`] yet.
///
/// As text it is `version.task.kicks.hold.queue.rows.check`, and needs no escaping in a URL. The rows run from the top
/// down, parted by `-`. A letter is a filled cell, a digit is so many empty ones, and those that end a row are left out.
///
/// ```
/// use brickfall_engine::puzzle::{Draft, Task};
///
/// let draft = Draft { task: Task::TSpin(2), ..Draft::default() };
/// assert!(draft.to_string().starts_with("1.t-spin-2.srs-plus."));
/// assert_eq!(draft.to_string().parse(), Ok(draft));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The stack on a wall of ten columns, the queue and the hold. Its text has no score and no lines.
    pub start: Start,
    /// What is to be done.
    pub task: Task,
    /// The kick table.
    pub kicks: Kicks,
}

/// Why text is no [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// It was changed or cut short, or never was one.
    #[error("the puzzle is damaged or cut short")]
    Damaged,
    /// It has more rows or bricks than a puzzle can.
    #[error("the puzzle is too large")]
    TooLarge,
    /// It has a version or a task that this release lacks.
    #[error("the puzzle is from a newer release")]
    Newer,
}

impl Default for Draft {
    fn default() -> Self {
        Self { start: Start::default(), task: Task::PerfectClear, kicks: Kicks::SrsPlus }
    }
}

impl Draft {
    /// A game's stack and the bricks that its player sees, if its wall has ten columns and it has no U brick.
    pub fn of(game: &Game, task: Task) -> Option<Self> {
        let queue = game.falling().map(|brick| brick.shape).iter().chain(game.queue()).copied().collect();
        let start = Start { blocks: game.wall().blocks().to_vec(), queue, hold: game.held(), ..Start::default() };
        let fits = game.wall().bits().columns() == COLUMNS as i32
            && game.wall().bits().height() <= Board::ROWS as i32
            && !game.rules().shapes().contains(&Shape::U);
        fits.then_some(Self { start, task, kicks: game.rules().options().kicks })
    }

    /// Shortens the queue, to leave at most so many bricks with the one in hold.
    pub fn keep_bricks(&mut self, bricks: usize) {
        self.start.queue.truncate(bricks.saturating_sub(self.start.hold.iter().len()));
    }

    /// The puzzle, if it is one.
    pub fn check(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(self.start.clone(), self.task, self.kicks)
    }

    /// Swaps left and right, and with them J and L, and S and Z.
    pub fn mirror(&mut self) {
        let Start { blocks, queue, hold, .. } = &mut self.start;
        blocks.chunks_mut(COLUMNS).for_each(<[_]>::reverse);
        let placed = blocks.iter_mut().filter_map(|block| match block {
            Some(Block::Brick(shape)) => Some(shape),
            _ => None,
        });
        placed.chain(queue).chain(hold).for_each(|shape| *shape = shape.mirrored());
    }
}

impl Puzzle {
    /// The puzzle, to edit or to write as text.
    pub fn to_draft(&self) -> Draft {
        Draft { start: self.start.clone(), task: self.task, kicks: self.rules.options().kicks }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letters = |shapes: &[Shape]| shapes.iter().map(|shape| shape.letter()).collect::<String>();
        let (hold, queue) = (letters(self.start.hold.as_slice()), letters(&self.start.queue));
        let rows: Vec<_> =
            self.start.blocks.chunks(COLUMNS).rev().map(write_row).skip_while(String::is_empty).collect();
        let body = format!("{VERSION}.{}.{}.{hold}.{queue}.{}", self.task, self.kicks.name(), rows.join("-"));
        write!(out, "{body}.{}", check(&body))
    }
}

impl FromStr for Draft {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let version: u32 = text.split_once('.').and_then(|(first, _)| first.parse().ok()).unwrap_or(0);
        if version > VERSION {
            return Err(TextError::Newer);
        }
        if text.len() > LONGEST_TEXT {
            return Err(TextError::TooLarge);
        }
        let text = text.to_ascii_lowercase();
        let (body, _) = text.rsplit_once('.').filter(|(body, sum)| *sum == check(body)).ok_or(TextError::Damaged)?;
        let (VERSION, &[_, task, kicks, hold, queue, rows]) = (version, &body.split('.').collect::<Vec<_>>()[..])
        else {
            return Err(TextError::Damaged);
        };
        let task = Task::named(task).ok_or(TextError::Newer)?;
        let kicks = *Kicks::ALL.iter().find(|known| known.name() == kicks).ok_or(TextError::Newer)?;
        let start = read_start(hold, queue, rows).ok_or(TextError::Damaged)?;
        if start.queue.len() > Puzzle::LONGEST_QUEUE || start.blocks.len() > COLUMNS * Board::ROWS {
            return Err(TextError::TooLarge);
        }
        Ok(Self { start, task, kicks })
    }
}

/// Without it, a link that is cut short would open as another puzzle.
fn check(body: &str) -> String {
    format!("{:04x}", checksum(body.bytes()) >> 16)
}

fn write_row(row: &[Option<Block>]) -> String {
    let mut text = String::new();
    for run in row.split_inclusive(Option::is_some) {
        if let [gap @ .., Some(block)] = run {
            text.extend(char::from_digit(gap.len() as u32, 10).filter(|_| !gap.is_empty()));
            text.push(block.letter());
        }
    }
    text
}

fn read_row(text: &str) -> Option<Vec<Option<Block>>> {
    let mut row = Vec::new();
    for letter in text.chars() {
        match letter.to_digit(10) {
            Some(gap) => row.resize(row.len() + gap as usize, None),
            None => row.push(Some(Block::from_letter(letter).filter(|&block| block != Block::Brick(Shape::U))?)),
        }
    }
    row.resize(row.len().max(COLUMNS), None);
    (row.len() == COLUMNS).then_some(row)
}

fn read_start(hold: &str, queue: &str, rows: &str) -> Option<Start> {
    let shape = |letter| Shape::from_letter(letter).filter(|&shape| shape != Shape::U);
    let shapes = |letters: &str| letters.chars().map(shape).collect::<Option<Vec<_>>>();
    let hold = shapes(hold).filter(|held| held.len() <= 1)?.pop();
    let rows: Vec<_> = rows.split('-').skip_while(|row| row.is_empty()).map(read_row).collect::<Option<_>>()?;
    Some(Start { blocks: rows.into_iter().rev().flatten().collect(), queue: shapes(queue)?, hold, ..Start::default() })
}
