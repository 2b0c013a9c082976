//! Puzzles from pictures.

use brickfall_engine::puzzle::{Puzzle, PuzzleError, Task};
use brickfall_engine::{Block, Kicks, Shape, Start};

/// A stack drawn from its top row to the floor, with `#` for garbage and a letter for a brick's cell.
pub fn draw(task: Task, kicks: Kicks, queue: &str, picture: &str) -> Result<Puzzle, PuzzleError> {
    let block = |cell| if cell == '#' { Some(Block::Garbage) } else { Block::from_letter(cell) };
    let mut start = Start::default();
    start.blocks = picture.split_whitespace().rev().flat_map(str::chars).map(block).collect();
    start.queue = queue.to_lowercase().chars().map(|letter| Shape::from_letter(letter).unwrap()).collect();
    Puzzle::new(start, task, kicks)
}
