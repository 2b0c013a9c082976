//! A game between its two columns of modules.

use brickfall_engine::Mode;
use leptos::prelude::*;

use super::{Edition, Layout, Module, Page, article, header::mode_title, link};
use crate::{
    env::t,
    islands::play::{Play, ScoreLists},
    model::{
        api::ScoreRow,
        env::Host,
        route::{Period, Route},
    },
    play::{Controls, Keys, ModeOptions},
    scores::table::{Listing, ScoreTable},
};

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
            {game(mode)}
            <aside class="left" aria-label=t("page.left")><ModeOptions mode /> {super::practice::module(mode)} {column(&edition.left)}</aside>
            <aside class="right" aria-label=t("page.right")>{column(&edition.right)}</aside>
        </main>
    }
    .into_any()
}

fn module(page: &Page, mode: Mode, module: &Module) -> Option<AnyView> {
    Some(match module {
        Module::Keys => boxed(view! { <Keys mode /> }.into_any()),
        Module::YourGames => mode.ranking().map(|_| score_list(mode, "scores.yours", Listing::Yours, Vec::new()))?,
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

pub(super) fn game(mode: Mode) -> AnyView {
    view! { <Play><Controls mode /></Play> }.into_any()
}

fn top_scores(page: &Page, mode: Mode) -> AnyView {
    match page.host {
        Host::Server => score_list(mode, "scores.top", Listing::Top, page.leaders_of(mode)),
        Host::Static | Host::Embed => device_scores(mode),
    }
}

pub(super) fn device_scores(mode: Mode) -> AnyView {
    score_list(mode, "scores.device", Listing::Device, Vec::new())
}

fn score_list(mode: Mode, heading: &str, listing: Listing, top: Vec<ScoreRow>) -> AnyView {
    let whole = (listing == Listing::Top)
        .then(|| view! { <a class="whole" href=link(&Route::Scores(mode, Period::All))>{t("scores.whole")}</a> });
    boxed(view! { <h2>{t(heading)}</h2> <ScoreTable mode listing top /> {whole} <ScoreLists /> }.into_any())
}

fn boxed(inside: AnyView) -> AnyView {
    view! { <section class="module">{inside}</section> }.into_any()
}
