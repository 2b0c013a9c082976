//! A leaderboard.

use brickfall_engine::Mode;
use leptos::prelude::*;

use super::Layout;
use crate::{env::t, model::route::Period};

pub struct Scores {
    pub mode: Mode,
    pub period: Period,
}

impl Scores {
    /// The page of a site without a database, which lists this browser's games.
    pub fn on_this_device(mode: Mode) -> Self {
        Self { mode, period: Period::All }
    }
}

pub(super) fn title(_scores: &Scores) -> String {
    t("page.scores")
}

pub(super) fn main(_layout: &Layout, scores: &Scores) -> AnyView {
    view! { <main id="main" class="page"><h1>{title(scores)}</h1></main> }.into_any()
}
