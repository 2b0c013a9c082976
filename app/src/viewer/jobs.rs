//! What `worker.js` calls.

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::model::coach::jobs::{self, Hinter};

thread_local! {
    static HINTER: RefCell<Hinter> = RefCell::default();
}

/// A [`Place`](crate::model::coach::advice::Place), in digits.
#[wasm_bindgen]
pub fn hint(replay: &[u8], clock: u32) -> Option<String> {
    HINTER.with_borrow_mut(|hinter| hinter.hint(replay, clock)).map(|place| place.0.to_string())
}

/// A list of [`Finding`](jobs::Finding)s, as JSON.
#[wasm_bindgen]
pub fn review(replay: &[u8]) -> Option<String> {
    serde_json::to_string(&jobs::review(replay)?).ok()
}
