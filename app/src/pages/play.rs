//! A game between its two columns of modules.

use leptos::prelude::*;

use super::{
    Layout, Module, Page, article,
    html::{IntoMarkup, Markup},
    modes::mode_title,
    options::ModeOptions,
    pictures, practice, score_lists,
};
use crate::{
    env::t,
    islands::play::{Keys, Play},
    model::{env::Host, variant::Variant},
};

pub(super) fn main(layout: &Layout, page: &Page, mode: Variant) -> Markup {
    let edition = layout.edition(&page.address);
    let column = |modules: &[Module]| modules.iter().filter_map(|each| module(page, mode, each)).collect::<Vec<_>>();
    view! {
        <main id="main" class="play-page">
            <h1 class="visually-hidden">{mode_title(mode)}</h1>
            <Play mode=mode.id().to_owned()>{pictures::start(mode, mode.is_custom())}</Play>
            <aside class="left" aria-label=t("page.left")><ModeOptions mode /> {practice::module(mode)} {column(&edition.left)}</aside>
            <aside class="right" aria-label=t("page.right")>{column(&edition.right)}</aside>
        </main>
    }
    .markup()
}

fn module(page: &Page, mode: Variant, module: &Module) -> Option<Markup> {
    Some(match module {
        Module::Keys => view! {
            <section class="module"><h2>{t("settings.keyboard_module")}</h2> <Keys /></section>
        }
        .markup(),
        Module::YourGames | Module::TopScores if mode.ranking().is_none() => return None,
        Module::YourGames => score_lists::your_games(mode),
        Module::TopScores if page.host == Host::Server => score_lists::top_scores(mode, page.leaders_of(mode)),
        Module::TopScores => score_lists::device_scores(mode),
        Module::Own(own) => view! {
            <section class="module" lang=own.language.clone()>
                <h2>{own.title.clone()}</h2>
                {article::blocks(page, own)}
            </section>
        }
        .markup(),
    })
}
