//! Lessons, puzzles and the editor. Each page's island has the upkeep too, so that it needs no second entry.

use brickfall_engine::puzzle::Step;
use leptos::prelude::*;

use crate::{
    editor::{Editor, InPage},
    learn::{Course, Puzzles},
    model::puzzle_link::{self, Posed},
    scores::Upkeep,
};

#[island]
pub fn LessonCourse() -> impl IntoView {
    view! { <Course /> <Upkeep /> }
}

#[island]
pub fn PuzzleTrainer() -> impl IntoView {
    view! { <Puzzles /> <Upkeep /> }
}

#[island]
pub fn BoardEditor(zen: Option<String>) -> impl IntoView {
    view! { <Editor zen /> <Upkeep /> }
}

/// One of an article's puzzles, with its draft and its steps as text.
#[island]
pub fn PuzzleInPage(puzzle: String, solution: Vec<String>) -> impl IntoView {
    let solution = solution.iter().filter_map(|step| Step::read(step)).collect();
    puzzle_link::puzzle(&puzzle).ok().map(|puzzle| Posed { puzzle, solution }).map(|posed| view! { <InPage posed /> })
}
