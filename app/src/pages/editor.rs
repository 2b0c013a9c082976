//! `/play/editor/`, and the puzzles in a site's own pages.

use brickfall_engine::{Mode, puzzle::Step};
use leptos::prelude::*;

use super::{
    Body, Layout, Page,
    html::{IntoMarkup, Markup},
};
use crate::{
    editor::poster,
    env::t,
    islands::learn::{BoardEditor, PuzzleInPage},
    model::puzzle_link::Posed,
};

/// The tables of the catalogue that the editor reads, beside a stage's.
pub(super) const TABLES: [&str; 3] = ["editor", "boards", "puzzle_link"];

pub(super) fn title() -> String {
    t("editor.title")
}

pub(super) fn main(layout: &Layout) -> Markup {
    let zen = layout.modes.contains(&Mode::Zen.into()).then(|| layout.play_route(Mode::Zen.into()).path());
    view! {
        <main id="main" class="learn-page" data-entry="learn">
            <BoardEditor zen />
            <noscript><p>{t("game.needs_script")}</p></noscript>
        </main>
    }
    .markup()
}

/// A module has no room to play it in, and stands beside a game that has the keys, so there it is only a link.
pub(super) fn posed(page: &Page, Posed { puzzle, solution }: &Posed) -> Markup {
    if !matches!(page.body, Body::Article(_)) {
        return poster(puzzle, |_| {}).markup();
    }
    let (puzzle, solution) = (puzzle.to_draft().to_string(), solution.iter().map(Step::to_string).collect());
    view! { <div class="posed" lang=t("language.tag") data-entry="learn"><PuzzleInPage puzzle solution /></div> }
        .markup()
}
