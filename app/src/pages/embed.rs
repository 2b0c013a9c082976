//! A bare game, for another page's iframe. Its options are in the query, which the island reads.

use leptos::prelude::*;

use super::Layout;
use crate::env::{env, t};

pub(super) fn main(layout: &Layout) -> AnyView {
    view! {
        <main id="main" class="embed-page">
            <h1 class="visually-hidden">{t("page.embed")}</h1>
            {super::play::game(layout.modes[0])}
        </main>
        <script type="module" src=format!("{}frame.js", env().assets)></script>
    }
    .into_any()
}
