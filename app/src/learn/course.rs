//! The list of lessons, or the one that the address names.

use leptos::prelude::*;

use super::{address, lesson::OpenLesson};
use crate::{
    board::sample,
    browser::{
        dom,
        reactive::set_if_changed,
        storage::{self, store},
    },
    env::{fill, link, t},
    model::{
        learn::{
            course::COURSE,
            lesson::{Lesson, Place},
            progress::{LESSONS, Progress},
        },
        route::Route,
    },
    widgets::paragraph::Paragraph,
};

#[component]
pub fn Course() -> impl IntoView {
    let (place, progress, mistake) = (RwSignal::new(None), RwSignal::new(Progress::default()), RwSignal::default());
    storage::watch(LESSONS, move |_| progress.set(store().lesson_progress()));
    address::follow(move || {
        progress.set(store().lesson_progress());
        let (name, board) = (dom::fragment(Place::LESSON), dom::fragment(Place::BOARD));
        let lesson = name.as_deref().and_then(Lesson::named);
        let board = board.and_then(|board| board.parse().ok());
        mistake.set(if name.is_some() && lesson.is_none() { t("course.unknown") } else { String::new() });
        set_if_changed(place, lesson.map(|lesson| progress.read_untracked().open(lesson, board)));
    });
    let is_open = Memo::new(move |_| place.read().is_some());
    view! {
        <div class="course cards-page" hidden=move || is_open.get()>
            <h1>{t("course.title")}</h1>
            <p class="about">{t("course.about")}</p>
            <div role="alert"><Paragraph class="error" text=mistake /></div>
            <WayOn progress />
            <ul>{COURSE.iter().map(|lesson| view! { <LessonCard lesson progress /> }).collect_view()}</ul>
        </div>
        {move || is_open.get().then(|| view! { <OpenLesson place progress /> })}
    }
    .into_any()
}

#[component]
fn WayOn(progress: RwSignal<Progress>) -> impl IntoView {
    let next = Memo::new(move |_| progress.read().next());
    let href = move || next.get().map_or_else(|| link(&Route::Puzzles), Place::fragment);
    let label = move || match next.get() {
        None => t("course.to_puzzles"),
        next if next == Place::all().next() => t("course.begin"),
        Some(next) => fill("course.go_on", &[("lesson", &t(&format!("course.{}", next.lesson.name)))]),
    };
    let tally = move || {
        let done = COURSE.iter().filter(|&lesson| progress.read().boards_done(lesson) == lesson.boards.len()).count();
        fill("course.tally", &[("done", &done.to_string()), ("count", &COURSE.len().to_string())])
    };
    view! { <p class="way-on"><a class="button primary" href=href>{label}</a> <span>{tally}</span></p> }
}

#[component]
fn LessonCard(lesson: &'static Lesson, progress: RwSignal<Progress>) -> impl IntoView {
    let (name, count) = (lesson.name, lesson.boards.len());
    let done = Memo::new(move |_| progress.read().boards_done(lesson));
    let standing = move || match done.get() {
        done if done == count => t("course.done"),
        done => fill("course.boards", &[("done", &done.to_string()), ("count", &count.to_string())]),
    };
    view! {
        <li>
            <a class=move || if done.get() == count { "card done" } else { "card" } href=format!("#{}={name}", Place::LESSON)>
                {sample(&lesson.picture())}
                <div>
                    <h2>{t(&format!("course.{name}"))}</h2>
                    <p>{t(&format!("course.{name}_line"))}</p>
                    <p class="standing">{standing}</p>
                </div>
            </a>
        </li>
    }
    .into_any()
}
