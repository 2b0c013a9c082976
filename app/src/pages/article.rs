//! A page or module that the site's author wrote in Markdown.

use brickfall_engine::Mode;
use leptos::{prelude::*, tachys::html::attribute::custom::custom_attribute};

use super::{
    Article, Block, HOME_MARK, Page, ROOT_MARK,
    links::{link, mode_title},
    score_lists::device_scores,
    scores,
};
use crate::{
    env::{env, fill, t},
    model::{
        env::Host,
        route::{Period, Route},
    },
};

pub(super) fn main(page: &Page, article: &Article) -> AnyView {
    view! {
        <main id="main" class="page article" lang=article.language.clone()>
            <h1 id=article.id.clone()>{article.title.clone()}</h1>
            {blocks(page, article)}
        </main>
    }
    .into_any()
}

pub(super) fn blocks(page: &Page, article: &Article) -> Vec<AnyView> {
    let env = env();
    let block = |block: &Block| match block {
        Block::Html(html) => {
            let html = html.replace(ROOT_MARK, &env.root).replace(HOME_MARK, &env.home);
            view! { <div class="prose" inner_html=html></div> }.into_any()
        }
        Block::Game(mode, attributes) => game(*mode, page.address.language.as_deref(), attributes),
        Block::Scores(mode) => leaders(page, *mode),
    };
    article.blocks.iter().map(block).collect()
}

fn leaders(page: &Page, mode: Mode) -> AnyView {
    if page.host != Host::Server && page.snapshot.is_none() {
        return device_scores(mode);
    }
    let rows = page.leaders_of(mode);
    let table = match rows.is_empty() {
        true => view! { <p class="empty">{t("board.empty")}</p> }.into_any(),
        false => scores::table(mode, &rows),
    };
    view! {
        <section class="module board leaders">
            <h2><a href=link(&Route::Scores(mode, Period::All))>{fill("board.title", &[("mode", &mode_title(mode))])}</a></h2>
            {table}
            {page.snapshot.map(|date| view! { <p class="note">{fill("board.snapshot", &[("date", &date.to_string())])}</p> })}
        </section>
    }
    .into_any()
}

fn game(mode: Mode, language: Option<&str>, attributes: &[(&'static str, String)]) -> AnyView {
    let env = env();
    let attributes: Vec<_> =
        attributes.iter().map(|(name, value)| custom_attribute(*name, value.clone()).into_any_attr()).collect();
    view! {
        <script src=format!("{}embed.js", env.root) defer></script>
        <brick-fall mode=mode.name() lang=language.map(String::from) {..attributes}></brick-fall>
    }
    .into_any()
}
