//! `/play/room/quick/`: the queue for a quick match, over a match against bots for the wait.

use brickfall_engine::Mode;
use leptos::prelude::*;

use super::{
    html::{IntoMarkup, Markup},
    pictures, versus,
};
use crate::{env::t, islands::live::QuickMatch};

pub(super) fn title() -> String {
    t("quick.title")
}

pub(super) fn main() -> Markup {
    view! {
        <main id="main" class="play-page match-page quick-page" data-entry="live">
            <h1 class="visually-hidden">{title()}</h1>
            <QuickMatch>{pictures::start(Mode::Versus.into(), false)}</QuickMatch>
            {versus::modules(None)}
        </main>
    }
    .markup()
}
