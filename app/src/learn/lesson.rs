//! A lesson: its words, the keys that they call for, and its stage.

use leptos::prelude::*;

use super::{
    Stage,
    keys::{NamedKeys, StageKeys},
};
use crate::{
    browser::{dom, storage::store},
    env::{fill, link, t},
    model::{
        learn::{lesson::Place, progress::Progress, trainer::Report},
        route::Route,
    },
};

#[component]
pub(super) fn OpenLesson(place: RwSignal<Option<Place>>, progress: RwSignal<Progress>) -> impl IntoView {
    let on_report = move |report: Report| {
        let Some(here) = place.get_untracked() else { return };
        match (report, here.next()) {
            (Report::Solved, _) => progress.set(store().finish_board(here)),
            (Report::Onward, Some(next)) => {
                dom::replace_address(&next.fragment());
                place.set(Some(next));
            }
            (Report::Onward, None) => _ = window().location().assign(&link(&Route::Puzzles)),
            (Report::Failed | Report::Helped, _) => {}
        }
    };
    let onward = Signal::derive(move || match place.get().and_then(Place::next) {
        Some(Place { board: 1, .. }) => t("course.next_lesson"),
        Some(_) => t("course.next_board"),
        None => t("course.to_puzzles"),
    });
    let exercise = Signal::derive(move || place.get().map(Place::exercise));
    let words = move |name: fn(Place) -> String| {
        place.get().map(|place| t(&format!("course.{}", name(place)))).unwrap_or_default()
    };
    let actions = Signal::derive(move || place.get().map(Place::actions).unwrap_or_default());
    view! {
        <div class="task is-lesson">
            <div class="first-screen">
                <section class="brief">
                    <header>
                        <a class="back" href="./">{t("course.title")}</a>
                        <h1>{move || words(|place| place.lesson.name.to_owned())}</h1>
                        <Steps place progress />
                    </header>
                    <p class="words" aria-live="polite">{move || words(Place::name)}</p>
                    <NamedKeys actions />
                </section>
                <div class="holder"><Stage exercise on_report onward /></div>
            </div>
            <aside><StageKeys /></aside>
        </div>
    }
    .into_any()
}

/// A link to each board of the lesson.
#[component]
fn Steps(place: RwSignal<Option<Place>>, progress: RwSignal<Progress>) -> impl IntoView {
    let step = move |step: Place| {
        let (is_done, number) = (progress.read().has(step), step.board.to_string());
        let label = fill(if is_done { "course.board_done" } else { "course.board" }, &[("number", &number)]);
        view! {
            <a class=is_done.then_some("done") href=step.fragment() aria-label=label aria-current=(place.get() == Some(step)).then_some("step")>
                {number}
            </a>
        }
    };
    let steps = move || place.get().into_iter().flat_map(|place| place.lesson.places()).map(step).collect_view();
    view! { <nav class="steps" aria-label=t("course.steps")>{steps}</nav> }
}
