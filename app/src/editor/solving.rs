//! Play and Solve, the solver's progress, and the steps of its answer.

use brickfall_engine::{
    Spin,
    puzzle::{Puzzle, Solution},
};
use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

use super::desk::{Desk, Search};
use crate::{
    browser::reactive::{effect, soon},
    env::{env, fill, t},
    model::{editor::letters, learn::unsolved::Unsolved, text::format},
    widgets::icons::icon,
};

#[component]
pub(super) fn Actions(desk: Desk) -> impl IntoView {
    let is_running = move || *desk.search.read() == Search::Running;
    let solve = move |_| if untrack(is_running) { desk.stop() } else { desk.solve() };
    view! {
        <div class="buttons" on:keydown=move |event| step_by_keys(desk, &event)>
            <button class="primary" on:click=move |_| desk.play()>{t("editor.play")}</button>
            <button on:click=solve>{move || t(if is_running() { "editor.stop" } else { "editor.solve" })}</button>
        </div>
    }
    .into_any()
}

#[component]
pub(super) fn Solving(desk: Desk) -> impl IntoView {
    let limit = format::number(Puzzle::SOLVER_LIMIT.into());
    let answer = move || match &*desk.search.read() {
        Search::Idle => String::new(),
        Search::Running => t("stage.solving"),
        Search::Stopped => t("editor.stopped"),
        Search::Failed(key) => t(key),
        Search::Done(Solution::Found(steps)) if steps.len() == 1 => t("editor.found_1"),
        Search::Done(Solution::Found(steps)) => fill("editor.found", &[("count", &steps.len().to_string())]),
        Search::Done(answer) => Unsolved::of(answer).map(|why| why.words(&env().text)).unwrap_or_default(),
    };
    let effort = move || {
        let effort = desk.effort.get();
        let (tried, bricks) = (format::number(effort.placements), effort.bricks.max(1).to_string());
        fill("editor.effort", &[("bricks", &bricks), ("tried", &tried), ("limit", &limit)])
    };
    let is_mistake = move || matches!(*desk.search.read(), Search::Failed(_));
    view! {
        <p class="answer" class:error=is_mistake role="status">{answer}</p>
        <label class="effort" hidden=move || *desk.search.read() != Search::Running>
            <progress max=Puzzle::SOLVER_LIMIT.to_string() value=move || desk.effort.get().placements.to_string()></progress>
            {effort}
        </label>
        <Stepper desk />
    }
    .into_any()
}

#[component]
fn Stepper(desk: Desk) -> impl IntoView {
    let caption = move || {
        let pictures = desk.pictures.read();
        let Some(index) = desk.step.get() else { return t("editor.at_start") };
        let Some(step) = pictures.get(index).and_then(|picture| picture.step) else { return t("editor.at_end") };
        let key = match (step.hold, step.place.spin != Spin::None) {
            (false, false) => "editor.step",
            (true, false) => "editor.step_held",
            (false, true) => "editor.step_spun",
            (true, true) => "editor.step_held_spun",
        };
        let (number, count) = ((index + 1).to_string(), pictures.len().saturating_sub(1).to_string());
        fill(key, &[("number", &number), ("count", &count), ("brick", &letters(&[step.place.brick.shape]))])
    };
    let button = move |label, path, is_forward: bool| {
        let is_at_end = move || neighbour(desk, is_forward) == desk.step.get();
        view! {
            <button aria-label=t(label) aria-disabled=move || is_at_end().to_string() on:click=move |_| step(desk, is_forward)>{icon(path)}</button>
        }
    };
    let (stepper, is_hidden) = (NodeRef::<html::Div>::new(), Memo::new(move |_| desk.pictures.read().is_empty()));
    // At the window's foot it leaves a phone the most room for the wall above it.
    effect(move || {
        if !is_hidden.get() {
            soon(move || {
                if let Some(Some(stepper)) = stepper.try_get_untracked() {
                    stepper.scroll_into_view_with_bool(false);
                }
            });
        }
    });
    view! {
        <div class="stepper" hidden=is_hidden node_ref=stepper on:keydown=move |event| step_by_keys(desk, &event)>
            {button("editor.step_back", "m15 5-7 7 7 7", false)}
            <p aria-live="polite">{caption}</p>
            {button("editor.step_on", "m9 5 7 7-7 7", true)}
        </div>
    }
    .into_any()
}

/// The draft itself comes before the first step.
fn neighbour(desk: Desk, is_forward: bool) -> Option<usize> {
    let (step, last) = (desk.step.get(), desk.pictures.read().len().checked_sub(1)?);
    if is_forward { Some(step.map_or(0, |step| last.min(step + 1))) } else { step?.checked_sub(1) }
}

fn step(desk: Desk, is_forward: bool) {
    if !desk.pictures.read_untracked().is_empty() {
        desk.step.set(untrack(|| neighbour(desk, is_forward)));
    }
}

fn step_by_keys(desk: Desk, event: &KeyboardEvent) {
    if let key @ ("ArrowLeft" | "ArrowRight") = event.key().as_str()
        && !event.alt_key()
    {
        step(desk, key == "ArrowRight");
    }
}
