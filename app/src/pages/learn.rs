//! `/play/learn/` and `/play/puzzle/`.

use leptos::prelude::*;

use crate::{
    env::t,
    islands::learn::{LessonCourse, PuzzleTrainer},
};

/// The tables of the catalogue that a `Stage` reads.
pub(super) const STAGE_TABLES: [&str; 4] = ["game", "control", "key", "stage"];

pub(super) fn lessons() -> AnyView {
    view! {
        <main id="main" class="learn-page" data-entry="learn">
            <LessonCourse />
            <noscript><p>{t("game.needs_script")}</p></noscript>
        </main>
    }
    .into_any()
}

pub(super) fn puzzles() -> AnyView {
    view! {
        <main id="main" class="learn-page" data-entry="learn">
            <PuzzleTrainer />
            <noscript><p>{t("game.needs_script")}</p></noscript>
        </main>
    }
    .into_any()
}
