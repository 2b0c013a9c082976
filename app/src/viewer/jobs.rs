//! What `worker.js` calls.

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::model::coach::jobs::{self, Hinter};

thread_local! {
    static HINTER: RefCell<Hinter> = RefCell::default();
}

/// A [`Hint`](crate::model::coach::advice::Hint), as JSON.
#[wasm_bindgen]
pub fn hint(replay: &[u8], clock: u32) -> Option<String> {
    serde_json::to_string(&HINTER.with_borrow_mut(|hinter| hinter.hint(replay, clock))?).ok()
}

/// A list of [`Finding`](jobs::Finding)s, as JSON.
#[wasm_bindgen]
pub fn review(replay: &[u8]) -> Option<String> {
    serde_json::to_string(&jobs::review(replay)?).ok()
}

/// A list of [`Chance`](jobs::Chance)s, as JSON.
#[wasm_bindgen]
pub fn missed(replay: &[u8]) -> Option<String> {
    serde_json::to_string(&jobs::missed(replay)?).ok()
}
