//! A bot's brain and the solver, as a wasm file of their own. The app is compiled for size, and this for speed.

use std::cell::RefCell;

use brickfall_engine::bot::{Brain, Question};
use brickfall_engine::puzzle::{Draft, Report};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static BRAIN: RefCell<Brain> = RefCell::new(Brain::new());
}

/// From the bytes of a [`Question`] to those of its answer. Anything else gets no bytes, and a page
/// sends an empty question to learn that its worker is ready.
#[wasm_bindgen]
pub fn think(question: &[u8]) -> Vec<u8> {
    BRAIN.with_borrow_mut(|brain| {
        Question::from_bytes(question).map(|question| brain.answer(&question).to_bytes()).unwrap_or_default()
    })
}

#[wasm_bindgen]
extern "C" {
    /// The page that waits for an answer, as `worker.js` gives it to a job.
    pub type Asker;

    #[wasm_bindgen(method)]
    fn tell(this: &Asker, news: &str);
}

/// From the text of a [`Draft`] to that of the last [`Report`], through at most `limit` placements.
#[wasm_bindgen]
pub fn solve(draft: &[u8], limit: u32, asker: &Asker) -> Option<String> {
    let puzzle = str::from_utf8(draft).ok()?.parse::<Draft>().ok()?.check().ok()?;
    let solved = puzzle.solve(limit.into(), |effort| asker.tell(&Report::Trying(effort).to_string()));
    Some(Report::Done(solved.solution).to_string())
}
