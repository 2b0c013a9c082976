//! Links that carry a puzzle. It stands in the fragment, which no server sees.

use brickfall_engine::{
    Game,
    puzzle::{Draft, Puzzle, PuzzleError, Step, Task, TextError},
};

use super::route::Route;

/// The fragment's parameter for a [`Draft`], on the puzzle page and in the editor.
pub const PUZZLE: &str = "puzzle";
/// The graded puzzles among the built assets, for `Graded::read_set`.
pub const SET_FILE: &str = "puzzles.txt";

/// A puzzle in a site's own page. Its solution is empty if the solver gave up.
#[derive(Clone, Debug)]
pub struct Posed {
    pub puzzle: Puzzle,
    pub solution: Vec<Step>,
}

/// The path that opens a game's position in the editor, if its wall and its bricks suit that.
pub fn in_editor(game: &Game) -> Option<String> {
    let task = if game.wall().bits().height() <= 4 { Task::PerfectClear } else { Task::TSpin(2) };
    Some(Route::Editor.path() + &fragment(&Draft::of(game, task)?))
}

pub fn fragment(draft: &Draft) -> String {
    format!("#{PUZZLE}={draft}")
}

/// What is wrong with the parameter comes as the key of its text, in the table `puzzle_link`.
pub fn draft(text: &str) -> Result<Draft, &'static str> {
    // A chat may take the end of a sentence for part of the link.
    text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).parse().map_err(|error| match error {
        TextError::TooLarge => "puzzle_link.too_large",
        TextError::Newer => "puzzle_link.newer",
        _ => "puzzle_link.damaged",
    })
}

/// As [`draft`], for one that is to be played.
pub fn puzzle(text: &str) -> Result<Puzzle, &'static str> {
    check(&draft(text)?)
}

pub fn check(draft: &Draft) -> Result<Puzzle, &'static str> {
    draft.check().map_err(|error| match error {
        PuzzleError::Queue => "puzzle_link.no_bricks",
        PuzzleError::Done => "puzzle_link.done",
        PuzzleError::NoRoom => "puzzle_link.no_room",
        _ => "puzzle_link.damaged",
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_opens_with_the_end_of_a_sentence_on_it() {
        let link = "1.t-spin-2.srs-plus..ot.xxxx-xxx3xxxx-xxxx1xxxxx.395c";
        for end in ["", ".", ")", "!)", "。"] {
            assert_eq!(draft(&format!("{link}{end}")).map(|draft| draft.to_string()), Ok(link.to_owned()), "{end}");
        }
        assert_eq!(draft(&link.replace("395c", "395.")).err(), Some("puzzle_link.damaged"));
    }
}
