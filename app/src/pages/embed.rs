//! A bare game, for another page's iframe. Its options are in the query, which the island reads.

use leptos::prelude::*;

use super::Layout;
use crate::{
    env::{env, t},
    islands::play::Play,
};

pub(super) fn main(layout: &Layout) -> AnyView {
    view! {
        <main id="main" class="embed-page">
            <h1 class="visually-hidden">{t("page.embed")}</h1>
            <Play mode=layout.modes[0].name().to_owned() />
        </main>
        <script type="module" src=format!("{}frame.js", env().assets)></script>
    }
    .into_any()
}
