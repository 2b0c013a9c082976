//! What `boot.js` calls once for each wasm entry, before it wakes that entry's islands.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::browser::{layout, notice, preferences};

#[wasm_bindgen]
pub fn hydrate() {
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    // This makes the root owner, so what follows lasts as long as the page.
    leptos::mount::hydrate_islands();
    notice::start();
    preferences::start();
    layout::start();
}
