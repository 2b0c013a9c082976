//! The replay viewer.

use leptos::prelude::*;

use crate::env::t;

#[derive(Default)]
pub struct Replay {
    /// The path of the `.brickfall` file below the site's root. Without one, the viewer opens a
    /// file of the visitor's or the link's fragment.
    pub file: Option<String>,
}

pub(super) fn title(_replay: &Replay) -> String {
    t("page.replay")
}

pub(super) fn main(replay: &Replay) -> AnyView {
    view! { <main id="main" class="page" data-entry="extras"><h1>{title(replay)}</h1></main> }.into_any()
}
