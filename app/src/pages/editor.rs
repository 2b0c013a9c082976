//! `/play/editor/`.

use leptos::prelude::*;

use crate::env::t;

pub(super) fn title() -> String {
    t("cards.title_boards")
}

pub(super) fn main() -> AnyView {
    view! { <main id="main" class="page" data-entry="learn"><h1>{title()}</h1></main> }.into_any()
}
