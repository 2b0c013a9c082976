//! What is printed on each key of the player's keyboard, where the browser tells it.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{dom, reactive::spawn};
use crate::{env::env, model::input::keys};

thread_local! {
    /// The browser's `KeyboardLayoutMap`, once it has answered.
    static LAYOUT: ArcRwSignal<JsValue> = ArcRwSignal::default();
}

pub fn start() {
    let asked = dom::call_if_present(&window().navigator(), &["keyboard", "getLayoutMap"], &JsValue::UNDEFINED);
    spawn(async {
        if let Some(map) = dom::settle(asked).await {
            LAYOUT.with(|layout| layout.set(map));
        }
    });
}

/// The label of the physical key `code`. It is reactive.
pub fn label(code: &str) -> String {
    let own = dom::call_if_present(&LAYOUT.with(ArcRwSignal::get), &["get"], &code.into());
    match own.filter(JsValue::is_string) {
        Some(own) => js_sys::JsString::from(own).to_upper_case().into(),
        None => keys::label(code, &env().text),
    }
}
