//! A page, module or footer that the site's author wrote in Markdown.

use leptos::{prelude::*, tachys::html::attribute::custom::custom_attribute};

use super::{
    Body, Edition, Layout, Page, editor,
    html::{IntoMarkup, Markup},
    modes::mode_title,
    news,
    prose::{Article, Block, Link, OutlineEntry, Target, with_links},
    score_lists::device_scores,
    scores,
};
use crate::{
    env::{env, fill, link, t},
    model::{
        env::Host,
        route::{Period, Route},
        variant::Variant,
    },
};

/// A page outside the sections announces all their feeds, up to this many.
const MOST_FEEDS_ANNOUNCED: usize = 5;

pub(super) fn main(layout: &Layout, page: &Page, article: &Article) -> Markup {
    let feed = article.feed.as_ref().filter(|_| layout.base_url.is_some()).map(|feed| href(&feed.target));
    let section = article.section.as_ref().map(|Link { title, target }| {
        view! { <p class="section"><a href=href(target)>{title.clone()}</a></p> }
    });
    let further_ids = article.ids.iter().skip(1).map(|id| view! { <span id=id.clone()></span> });
    // The labels and dates are in the reader's language, even around an untranslated text.
    let framed = |parts: Vec<Option<Markup>>| {
        parts.iter().any(Option::is_some).then(|| view! { <div lang=t("language.tag")>{parts}</div> })
    };
    view! {
        <main id="main" class="page article" lang=article.language.clone()>
            {section}
            <h1 id=article.ids.first().cloned()>{article.title.clone()}{further_ids.collect_view()}</h1>
            {framed(vec![news::byline(&article.byline), outline(article)])}
            {article.blocks.iter().map(|each| block(page, each, feed.as_ref())).collect_view()}
            {framed(vec![news::tags(&article.byline.tags), news::neighbours(&article.neighbours)])}
        </main>
    }
    .markup()
}

/// The inside of a module.
pub(super) fn blocks(page: &Page, article: &Article) -> Vec<Markup> {
    article.blocks.iter().map(|each| block(page, each, None)).collect()
}

pub(super) fn footer(edition: &Edition) -> Option<Markup> {
    edition.footer.as_ref().map(|html| view! { <footer class="site-footer">{prose(html)}</footer> }.markup())
}

/// For the head of a page: its section's feed, or else the site's feeds.
pub(super) fn feed_links(edition: &Edition, page: &Page) -> Vec<Markup> {
    let own = if let Body::Article(article) = &page.body { article.feed.as_ref() } else { None };
    let link = |feed: &Link| {
        let title = format!("{} · {}", feed.title, edition.title);
        view! { <link rel="alternate" type="application/atom+xml" title=title href=href(&feed.target) /> }.markup()
    };
    own.map_or(&edition.feeds[..], std::slice::from_ref).iter().take(MOST_FEEDS_ANNOUNCED).map(link).collect()
}

/// The picture that a preview of a link to this page shows.
pub(super) fn preview_picture(layout: &Layout, page: &Page, base: &str) -> String {
    let own = if let Body::Article(article) = &page.body { article.image.as_ref() } else { None };
    own.or(layout.image.as_ref()).map_or_else(|| format!("{base}icon-512.png"), |image| image.href(base, base))
}

/// The relative link to `target` from the page being rendered.
fn href(target: &Target) -> String {
    let env = env();
    target.href(&env.root, &env.home)
}

fn block(page: &Page, block: &Block, feed: Option<&String>) -> Markup {
    match block {
        Block::Html(html) => prose(html),
        Block::Game(mode, attributes) => game(*mode, page.address.language.as_deref(), attributes),
        Block::Scores(mode) => leaders(page, *mode),
        Block::Puzzle(posed) => editor::posed(page, posed),
        Block::Latest(latest) => news::latest(latest),
        Block::Posts(posts) => news::posts(posts, feed.cloned()),
    }
}

fn prose(html: &str) -> Markup {
    let env = env();
    view! { <div class="prose" inner_html=with_links(html, &env.root, &env.home)></div> }.markup()
}

fn outline(article: &Article) -> Option<Markup> {
    fn list(entries: &[OutlineEntry]) -> Option<Markup> {
        let item = |entry: &OutlineEntry| {
            view! { <li><a href=format!("#{}", entry.id)>{entry.title.clone()}</a>{list(&entry.below)}</li> }
        };
        (!entries.is_empty()).then(|| view! { <ol>{entries.iter().map(item).collect_view()}</ol> }.markup())
    }
    let entries = list(&article.outline)?;
    let outline = view! {
        <nav class="module outline" aria-label=t("news.outline")>
            <h2>{t("news.outline")}</h2>
            <div lang=article.language.clone()>{entries}</div>
        </nav>
    };
    Some(outline.markup())
}

fn leaders(page: &Page, mode: Variant) -> Markup {
    if page.host != Host::Server && page.snapshot.is_none() {
        return device_scores(mode);
    }
    let rows = page.leaders_of(mode);
    let table = match rows.is_empty() {
        true => view! { <p class="empty">{t("board.empty")}</p> }.markup(),
        false => scores::table(mode, &rows),
    };
    view! {
        <section class="module board leaders">
            <h2><a href=link(&Route::Scores(mode, Period::All))>{fill("board.title", &[("mode", &mode_title(mode))])}</a></h2>
            {table}
            {page.snapshot.map(|date| view! { <p class="note">{fill("board.snapshot", &[("date", &date.to_string())])}</p> })}
        </section>
    }
    .markup()
}

fn game(mode: Variant, language: Option<&str>, attributes: &[(&'static str, String)]) -> Markup {
    let env = env();
    let attributes: Vec<_> =
        attributes.iter().map(|(name, value)| custom_attribute(*name, value.clone()).into_any_attr()).collect();
    // Only the site's first mode can be a named one here, and an embed plays that unless it is told another.
    let name = (!mode.is_named()).then(|| mode.name().to_owned());
    view! {
        <script src=format!("{}embed.js", env.root) defer></script>
        <brick-fall mode=name lang=language.map(String::from) {..attributes}></brick-fall>
    }
    .markup()
}
