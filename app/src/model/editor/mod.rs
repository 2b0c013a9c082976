//! The board editor's logic: painting with undo, opening what was pasted, and the steps of a solution.

pub mod brush;
pub mod history;
pub mod import;
pub mod picture;
#[cfg(test)]
mod tests;

use brickfall_engine::{
    Handling, Mode, Shape,
    puzzle::{Draft, Puzzle},
    replay::{Header, Recorder},
};

/// The bricks of `modern` rules.
pub const SHAPES: [Shape; 7] = [Shape::I, Shape::J, Shape::L, Shape::O, Shape::S, Shape::T, Shape::Z];

pub fn letters(shapes: &[Shape]) -> String {
    shapes.iter().map(|shape| shape.letter().to_ascii_uppercase()).collect()
}

/// The queue that a player has typed, or the key of what is wrong with it.
pub fn queue(typed: &str) -> Result<Vec<Shape>, &'static str> {
    let shape = |letter| Shape::from_letter(letter).filter(|shape| SHAPES.contains(shape)).ok_or("editor.bad_letter");
    let letters = typed.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    let queue: Vec<_> = letters.map(shape).collect::<Result<_, _>>()?;
    if queue.len() > Puzzle::LONGEST_QUEUE { Err("editor.long_queue") } else { Ok(queue) }
}

/// A game of Zen that starts on the draft, unless its first brick would have no room.
pub fn zen(draft: &Draft, handling: Handling, seed: u64) -> Option<Recorder> {
    let mut header = Header::new(Mode::Zen, handling, seed);
    header.options.kicks = draft.kicks;
    header.start = Some(draft.start.clone());
    let recorder = Recorder::new(header).ok()?;
    // Zen empties such a wall.
    let is_begun = |row: &[Option<_>]| row.contains(&None) && row.iter().any(Option::is_some);
    let was_emptied =
        recorder.game().wall().blocks().is_empty() && draft.start.blocks.chunks(brush::COLUMNS).any(is_begun);
    (!was_emptied).then_some(recorder)
}
