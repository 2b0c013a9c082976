//! The settings dialog. The server renders it as a plain form, whose fields are named after the
//! settings; the `extras` entry wakes it when it is first opened.

mod bindings;
mod files;
mod form;
mod preview;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement};

pub use self::preview::Preview;
use crate::browser::{dom, focus};

pub fn attach() {
    let Some(dialog) = dom::find("#settings").map(JsCast::unchecked_into::<HtmlDialogElement>) else { return };
    form::attach(&dialog);
    bindings::attach(&dialog);
    files::attach(&dialog);

    let opened = dialog.clone();
    dom::listen(&dialog, "brickfall:open", move |event: web_sys::CustomEvent| {
        say("");
        focus::leave_clicked_button();
        _ = opened.show_modal();
        if let Some(group) = event.detail().as_string().and_then(|group| dom::find(&format!("#settings-{group}"))) {
            _ = group.set_attribute("open", "");
            group.scroll_into_view();
        }
    });
    let closed = dialog.clone();
    dom::listen(&dialog, "click", move |event: Event| {
        if dom::closest(&event, "[data-close]").is_some() {
            closed.close();
        }
    });
}

/// Tells the player how their last action in the dialog went.
fn say(words: &str) {
    dom::set_text("#settings .said", words);
}
