//! A document's head: its title, the files that it loads, and what search engines and chats read.

use leptos::prelude::*;

use super::{
    Body, Layout, Module, Page, REVISION_PATH, article, cards, console, editor, events, hosts_only,
    html::{IntoMarkup, Markup},
    ladder,
    modes::mode_title,
    newcomer, player, quick, replay, room, rooms, scores, standings, unavailable, versus,
};
use crate::{
    env::{env, t},
    model::{
        env::ENV_ELEMENT,
        route::{Address, Route},
    },
};

pub(super) fn head(layout: &Layout, page: &Page) -> Markup {
    let (env, edition) = (env(), layout.edition(&page.address));
    let in_root = |path: &str| format!("{}{path}", env.root);
    let in_assets = |name: &str| format!("{}{name}", env.assets);
    let title = own_title(page).map_or_else(|| edition.title.clone(), |own| format!("{own} · {}", edition.title));
    let description = own_description(page).unwrap_or_else(|| edition.description.clone());
    let is_game = matches!(page.body, Body::Play(_) | Body::Embed);
    // Beside a game, only a leaderboard or a puzzle in one of the site's own modules needs this sheet at once.
    let has_board =
        |module: &Module| matches!(module, Module::Own(own) if own.leaders().next().is_some() || own.has_puzzle());
    let needs_extras = !is_game || edition.left.iter().chain(&edition.right).any(has_board);
    let style = match layout.inline.style.filter(|_| is_game) {
        Some(style) => view! { <style inner_html=style></style> }.markup(),
        None => view! { <link rel="stylesheet" href=in_assets("style.css") /> }.markup(),
    };
    view! {
        <meta charset="utf-8" />
        // A static host sends no policy of its own.
        <meta http-equiv="Content-Security-Policy" content=layout.policy(&page.address.route) />
        <meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover" />
        <title>{title.clone()}</title>
        <meta name="description" content=description.clone() />
        {matches!(page.body, Body::Room(_) | Body::Quick).then(|| view! { <meta name="robots" content="noindex" /> })}
        {page.is_of_private_event().then(|| view! { <meta name="robots" content="noindex" /> })}
        <script inner_html=layout.inline.script></script>
        {style}
        {needs_extras.then(|| view! { <link rel="stylesheet" href=in_assets("extras.css") /> })}
        {matches!(page.body, Body::Console(_)).then(|| view! {
            <meta name="robots" content="noindex" />
            <link rel="stylesheet" href=in_assets("console.css") />
            <script type="module" src=in_assets("console.js") blocking="render"></script>
        })}
        {page.address.route.is_live().then(|| view! {
            <link rel="stylesheet" href=in_assets("live.css") />
            <link rel="modulepreload" href=in_assets("live.js") />
        })}
        {page.address.route.is_of_events().then(|| view! { <link rel="stylesheet" href=in_assets("event.css") /> })}
        {(page.address.route.is_learning() || page.has_puzzle()).then(|| view! {
            <link rel="stylesheet" href=in_assets("learn.css") />
            <link rel="modulepreload" href=in_assets("learn.js") />
        })}
        {layout.stylesheets.iter().map(|path| view! { <link rel="stylesheet" href=in_root(path) /> }).collect_view()}
        {is_game.then(|| view! {
            // No paint before all that is visible has come, or the game would jump.
            <link rel="expect" href=format!("#{ENV_ELEMENT}") blocking="render" />
            <link rel="preload" href=in_assets("play_bg.wasm") r#as="fetch" crossorigin="" />
            <link rel="modulepreload" href=in_assets("play.js") />
        })}
        {matches!(page.body, Body::Versus).then(|| view! { <link rel="modulepreload" href=in_assets("versus.js") /> })}
        <link rel="modulepreload" href=in_assets("loader.js") />
        <script type="module" src=in_assets("boot.js")></script>
        <script type="module" src=in_assets("page.js")></script>
        {reloader(layout, &env.root)}
        <link rel="icon" href=in_root("icon.svg") type="image/svg+xml" />
        <link rel="apple-touch-icon" href=in_root("icon-192.png") />
        <link rel="manifest" href=in_root("manifest.webmanifest") crossorigin="use-credentials" />
        {link_preview(layout, page, title, description)}
        {layout.base_url.as_ref().map(|base| public_links(layout, page, base))}
    }
    .markup()
}

/// While the site's folder is watched: the script that reloads the page on a change.
pub(super) fn reloader(layout: &Layout, root: &str) -> Option<Markup> {
    let revision = layout.revision.clone()?;
    let (script, watched) = (format!("{root}{}watch.js", layout.assets), format!("{root}{REVISION_PATH}"));
    Some(view! { <script type="module" src=script data-watch=watched data-revision=revision></script> }.markup())
}

/// The words that a chat shows for a link. A stored game has them even if the site's URL is not known.
fn link_preview(layout: &Layout, page: &Page, title: String, description: String) -> Option<Markup> {
    let title = match &page.body {
        // Chats show the site's name on a line of its own.
        Body::Replay(shown) if shown.game.is_some() || shown.duel.is_some() => replay::title(shown),
        _ => layout.base_url.as_ref().map(|_| title)?,
    };
    let is_post = matches!(&page.body, Body::Article(article) if article.byline.date.is_some());
    let graph = open_graph([
        ("og:type", if is_post { "article" } else { "website" }.to_owned()),
        ("og:site_name", layout.edition(&page.address).title.clone()),
        ("og:title", title),
        ("og:description", description),
    ]);
    Some(view! { {graph} <meta name="twitter:card" content="summary" /> }.markup())
}

fn open_graph<const N: usize>(properties: [(&'static str, String); N]) -> Markup {
    properties.map(|(name, content)| leptos::html::meta().attr("property", name).content(content)).markup()
}

/// What search engines and link previews need as absolute URLs.
fn public_links(layout: &Layout, page: &Page, base: &str) -> Markup {
    let route = match page.body {
        Body::Play(mode) => layout.play_route(mode),
        _ => page.address.route.clone(),
    };
    let url = |address: &Address| format!("{base}{}", address.path());
    let canonical = url(&Address { route: route.clone(), ..page.address.clone() });
    let graph = open_graph([("og:url", canonical.clone()), ("og:image", article::preview_picture(layout, page, base))]);
    let alternates = layout.translations(&route).map(|(edition, address)| {
        view! { <link rel="alternate" hreflang=edition.language.tag() href=url(&address) /> }
    });
    let feeds = article::feed_links(layout.edition(&page.address), page);
    view! { <link rel="canonical" href=canonical /> {alternates.collect_view()} {feeds} {graph} }.markup()
}

fn own_title(page: &Page) -> Option<String> {
    match &page.body {
        Body::Play(_) if page.address.route == Route::Home => None,
        Body::Play(mode) => Some(mode_title(*mode)),
        Body::Versus => Some(versus::title()),
        Body::Lessons => Some(t("course.title")),
        Body::Puzzles => Some(t("puzzles.title")),
        Body::Editor => Some(editor::title()),
        Body::Rooms => Some(rooms::title()),
        Body::Room(code) => Some(room::title(*code)),
        Body::Quick => Some(quick::title()),
        Body::Cards => Some(cards::title()),
        Body::Events(_) => Some(events::title()),
        Body::Event(shown) => Some(shown.event.title.clone()),
        Body::Scores(board) => Some(scores::title(board)),
        Body::Ladder(_) => Some(ladder::title()),
        Body::Standings(shown) => Some(standings::title(&shown.view)),
        Body::Projector(shown) => Some(shown.view.event.title.clone()),
        Body::Player(profile) => Some(player::title(profile)),
        Body::Newcomer => Some(newcomer::title()),
        Body::HostsOnly => Some(hosts_only::title()),
        Body::Console(console) => Some(console::title(console)),
        Body::Replay(shown) => Some(replay::title(shown)),
        Body::Embed => None,
        Body::Unavailable => Some(unavailable::title()),
        Body::Article(article) => Some(article.title.clone()),
    }
}

fn own_description(page: &Page) -> Option<String> {
    match &page.body {
        Body::Play(mode) if page.address.route != Route::Home => Some(t(&format!("mode.{}.goal", mode.name()))),
        Body::Versus => Some(t("versus.goal")),
        Body::Lessons => Some(t("course.about")),
        Body::Puzzles => Some(t("puzzles.about")),
        Body::Editor => Some(t("editor.about")),
        Body::Events(_) => Some(t("event.about")),
        Body::Event(_) => Some(t("event.invitation")),
        Body::Rooms => Some(t("hub.about")),
        Body::Room(_) => Some(t("lobby.invitation")),
        Body::Replay(shown) => replay::description(shown),
        Body::Article(article) => article.description.clone().or_else(|| article.summary.clone()),
        _ => None,
    }
}
