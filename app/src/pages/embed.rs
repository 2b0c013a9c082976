//! A bare game, for another page's iframe. Its options are in the query, which the island reads.

use leptos::prelude::*;

use super::{
    Layout,
    html::{IntoMarkup, Markup},
    pictures,
};
use crate::{
    env::{env, t},
    islands::play::Play,
};

pub(super) fn main(layout: &Layout) -> Markup {
    let mode = layout.modes[0];
    view! {
        <main id="main" class="embed-page">
            <h1 class="visually-hidden">{t("page.embed")}</h1>
            <Play mode=mode.id().to_owned()>{pictures::start(mode, true)}</Play>
        </main>
        <script type="module" src=format!("{}frame.js", env().assets)></script>
    }
    .markup()
}
