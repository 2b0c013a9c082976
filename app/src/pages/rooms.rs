//! `/play/room/`: the ways into live play.

use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{env::t, islands::live::LiveHub};

pub(super) fn title() -> String {
    t("hub.title")
}

pub(super) fn main() -> Markup {
    view! {
        <main id="main" class="page hub-page" data-entry="live">
            <h1>{title()}</h1>
            <p class="about">{t("hub.about")}</p>
            <LiveHub />
            <noscript><p>{t("game.needs_script")}</p></noscript>
        </main>
    }
    .markup()
}
