//! Lessons, puzzles and the editor. Each page's island has the upkeep too, so that it needs no second entry.

use leptos::prelude::*;

use crate::{
    learn::{Course, Puzzles},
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
