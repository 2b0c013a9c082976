//! A game between its two columns of modules.

use brickfall_engine::Mode;
use leptos::prelude::*;

use super::{Edition, Layout, Module, Page, article, header::mode_title};

/// The modes whose top scores stand beside a game of `mode`.
pub(super) fn leaders(edition: &Edition, mode: Mode) -> Vec<Mode> {
    let shown = |module: &Module| match module {
        Module::TopScores => mode.ranking().map(|_| mode).into_iter().collect(),
        Module::Own(article) => article.leaders().collect(),
        Module::Keys | Module::YourGames => Vec::new(),
    };
    edition.left.iter().chain(&edition.right).flat_map(shown).collect()
}

pub(super) fn main(layout: &Layout, page: &Page, mode: Mode) -> AnyView {
    let edition = layout.edition(&page.address);
    let column = |modules: &[Module]| modules.iter().filter_map(|each| module(page, mode, each)).collect::<Vec<_>>();
    view! {
        <main id="main" class="play-page">
            <h1 class="visually-hidden">{mode_title(mode)}</h1>
            <section class="game" data-state="loading"></section>
            <aside class="left" aria-label=crate::env::t("page.left")>{column(&edition.left)}</aside>
            <aside class="right" aria-label=crate::env::t("page.right")>{column(&edition.right)}</aside>
        </main>
    }
    .into_any()
}

fn module(page: &Page, mode: Mode, module: &Module) -> Option<AnyView> {
    Some(match module {
        Module::Keys => boxed(view! { <h2>"Keys"</h2> }.into_any()),
        Module::YourGames => mode.ranking().map(|_| boxed(view! { <h2>"Your games"</h2> }.into_any()))?,
        Module::TopScores => mode.ranking().map(|_| top_scores(page, mode))?,
        Module::Own(own) => view! {
            <section class="module" lang=own.language.clone()>
                <h2>{own.title.clone()}</h2>
                {article::blocks(page, own)}
            </section>
        }
        .into_any(),
    })
}

pub(super) fn top_scores(page: &Page, mode: Mode) -> AnyView {
    let rows = page.leaders_of(mode);
    boxed(view! { <h2>"Top scores " {rows.len()}</h2> }.into_any())
}

fn boxed(inside: AnyView) -> AnyView {
    view! { <section class="module">{inside}</section> }.into_any()
}
