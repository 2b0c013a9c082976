//! Focus mode, which players know as Full screen, and the keyboard's focus.
//!
//! `html[data-focus]` is the mode. The Fullscreen API is asked for too, but may be missing or refuse.

use std::cell::Cell;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::{FocusOptions, HtmlElement};

use super::{
    bus::{self, PageEvent},
    clock, dom,
    listener::on_window,
    reactive::spawn,
};

/// Some browsers pass on the Esc that ended full screen, within about this many milliseconds.
const ESCAPE_ECHO: u64 = 200;

thread_local! {
    /// When the browser last ended full screen by itself.
    static ENDED: Cell<Option<u64>> = const { Cell::new(None) };
    /// The page has asked the browser to end full screen, and it has not yet.
    static LEAVING: Cell<bool> = const { Cell::new(false) };
}

fn is_on() -> bool {
    dom::page_data("focus").is_some()
}

fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// There a swipe down ends the browser's full screen, and here it is a drop. An iPad calls itself a Mac.
fn is_ipad() -> bool {
    let navigator = window().navigator();
    navigator.max_touch_points() > 1 && navigator.user_agent().is_ok_and(|agent| agent.contains("Mac OS"))
}

pub fn toggle() {
    dom::set_page_data("focus", (!is_on()).then_some(""));
    ask_browser();
}

/// Asks the browser to follow the mode. A refusal changes nothing.
fn ask_browser() {
    let asked = match (is_on(), is_full_screen()) {
        (true, false) if !is_ipad() => {
            dom::call_if_present(&document(), &["documentElement", "requestFullscreen"], &JsValue::UNDEFINED)
        }
        (false, true) if !LEAVING.replace(true) => {
            dom::call_if_present(&document(), &["exitFullscreen"], &JsValue::UNDEFINED)
        }
        _ => None,
    };
    spawn(async { _ = dom::settle(asked).await });
}

pub fn attach() {
    on_window(ev::fullscreenchange, |_| {
        if is_full_screen() || LEAVING.take() {
            // The player may have switched again while the browser was busy.
            ask_browser();
        } else {
            ENDED.set(Some(clock::tick()));
            dom::set_page_data("focus", None);
        }
    });
    on_window(ev::capture(ev::keydown), |event| {
        let echo = || ENDED.take().is_some_and(|ended| clock::tick() < ended + ESCAPE_ECHO);
        if event.code() == "Escape" && !dom::is_covered() && (is_on() || echo()) {
            event.stop_propagation();
            if is_on() {
                toggle();
            }
        }
    });
}

/// Moves the keyboard's focus without scrolling.
pub fn give_to(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Moves the focus from a button that was clicked to the game, or the next Enter would press the
/// button again instead of starting. One that was reached with the keyboard keeps it.
pub fn leave_clicked_button() {
    if document().active_element().is_some_and(|focused| focused.matches("button:not(:focus-visible)") == Ok(true)) {
        bus::send(&PageEvent::FocusGame);
    }
}
