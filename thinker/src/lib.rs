//! A bot's brain, as a wasm file of its own. The app is compiled for size, and this for speed.

use std::cell::RefCell;

use brickfall_engine::bot::{Brain, Question};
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
