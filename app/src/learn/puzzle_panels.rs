//! What stands beside a puzzle.

use leptos::prelude::*;

use super::puzzles::{Shown, Visit};
use crate::{
    env::{env, fill, link, t},
    model::{
        learn::{
            puzzles::{self, DAILY, MIXED, THEMES},
            unsolved::Unsolved,
        },
        puzzle_link,
        route::Route,
    },
    widgets::paragraph::Paragraph,
};

fn theme_title(theme: &str) -> String {
    t(&format!("puzzles.theme_{}", theme.replace('-', "_")))
}

#[component]
pub(super) fn Brief(visit: Visit) -> impl IntoView {
    let title = move || match *visit.shown.read() {
        Some(Shown { graded: None, .. }) => t("puzzles.linked"),
        _ if visit.theme.get() == MIXED => t("puzzles.title"),
        _ => theme_title(visit.theme.get()),
    };
    let rule = move || {
        let kind = visit.shown.read().as_ref().map(|shown| shown.exercise.puzzle.task().kind().replace('-', "_"));
        kind.map_or_else(|| t("puzzles.about"), |kind| t(&format!("puzzles.rule_{kind}")))
    };
    let change = move || visit.change.get().map(|change| format!("{change:+}").replace('-', "−")).unwrap_or_default();
    let direction = move || if visit.change.get() > Some(0) { "up" } else { "down" };
    let unsolved = move || visit.shown.read().as_ref()?.exercise.unsolved.filter(|&why| why != Unsolved::Solving);
    let mistake = move || visit.mistake.get().map(t).or_else(|| unsolved().map(|why| why.words(&env().text)));
    let is_daily = move || visit.theme.get() == DAILY;
    view! {
        <section class="brief">
            <header>
                <h1>{title}</h1>
                <p class="own-figure" role="status" hidden=move || !is_daily()>
                    <span>{t("puzzles.streak")}</span>
                    <b>{move || visit.streak().to_string()}</b>
                </p>
                <p class="own-figure" role="status" hidden=is_daily>
                    <span>{t("puzzles.rating")}</span>
                    <b data-stat="rating">{move || visit.record.read().rating.to_string()}</b>
                    <small class=direction>{change}</small>
                </p>
                <a class="to-themes" href="#themes">{t("puzzles.themes")}</a>
                <button class="skip-puzzle" on:click=move |_| visit.go_on()>{t("puzzles.skip")}</button>
            </header>
            <div role="alert"><Paragraph class="error" text=move || mistake().unwrap_or_default() /></div>
            <p class="words">{rule}</p>
        </section>
    }
    .into_any()
}

#[component]
pub(super) fn Themes(visit: Visit) -> impl IntoView {
    let tally = move |theme: &str| {
        let (set, record) = (visit.set.read(), visit.record.read());
        if theme == DAILY {
            return visit.today.get().filter(|&today| record.has_solved_daily(today)).map(|_| t("stage.solved"));
        }
        let solved = set.as_ref()?.of(theme).filter(|entry| record.solved.contains(&entry.id)).count();
        Some(format!("{solved} / {}", set.as_ref()?.of(theme).count()))
    };
    let link = move |theme: &'static str| {
        view! {
            <a href=puzzles::fragment(theme) aria-current=move || (visit.theme.get() == theme).then_some("true")>
                {theme_title(theme)}
                <small>{move || tally(theme).unwrap_or_default()}</small>
            </a>
        }
    };
    view! {
        <nav class="module themes" id="themes" aria-label=t("puzzles.themes")>
            <h2>{t("puzzles.themes")}</h2>
            {THEMES.map(link)}
        </nav>
    }
    .into_any()
}

#[component]
pub(super) fn Standing(visit: Visit) -> impl IntoView {
    let Visit { record, shown, .. } = visit;
    let difficulty = move || shown.read().as_ref()?.graded.map(|(_, rating)| rating.to_string());
    let run = move || {
        let (run, best) = (record.read().run.to_string(), record.read().best_run.to_string());
        fill("puzzles.run_of", &[("run", &run), ("best", &best)])
    };
    let in_editor = move || {
        let fragment = shown.read().as_ref().map(|shown| puzzle_link::fragment(&shown.exercise.puzzle.to_draft()));
        link(&Route::Editor) + &fragment.unwrap_or_default()
    };
    view! {
        <section class="module standing">
            <h2>{t("puzzles.standing")}</h2>
            <dl>
                <div><dt>{t("puzzles.difficulty")}</dt> <dd>{move || difficulty().unwrap_or_else(|| "–".to_owned())}</dd></div>
                <div><dt>{t("puzzles.run")}</dt> <dd data-stat="run">{run}</dd></div>
                <div><dt>{t("puzzles.streak")}</dt> <dd data-stat="streak">{move || visit.streak().to_string()}</dd></div>
            </dl>
            <p>{t("puzzles.help_costs")}</p>
            <a href=in_editor>{t("puzzles.in_editor")}</a>
        </section>
    }
    .into_any()
}
