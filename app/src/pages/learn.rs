//! `/play/learn/` and `/play/puzzle/`.

use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{
    env::t,
    islands::learn::{LessonCourse, PuzzleTrainer},
};

/// The tables of the catalogue that a `Stage` reads.
pub(super) const STAGE_TABLES: [&str; 4] = ["game", "control", "key", "stage"];

pub(super) fn lessons() -> Markup {
    view! {
        <main id="main" class="learn-page" data-entry="learn">
            <LessonCourse />
            <noscript><p>{t("game.needs_script")}</p></noscript>
        </main>
    }
    .markup()
}

pub(super) fn puzzles() -> Markup {
    view! {
        <main id="main" class="learn-page" data-entry="learn">
            <PuzzleTrainer />
            <noscript><p>{t("game.needs_script")}</p></noscript>
        </main>
    }
    .markup()
}
