//! The document around every page: its head, its [`Env`] and the scripts that wake its islands.

use std::sync::Arc;

use leptos::{prelude::*, tachys::html::attribute::custom::custom_attribute};

use super::{
    Body, Layout, Module, Page, REVISION_PATH, article, cards, editor, embed, events, header, html::to_html, ladder,
    learn, modes::mode_title, newcomer, play, player, practice, quick, replay, room, rooms, scores, standings,
    unavailable, versus,
};
use crate::{
    env::{env, t},
    islands::{extras::SettingsDialog, play::Upkeep},
    model::{
        env::{ENV_ELEMENT, Env, Host},
        route::{Address, Route, root_from},
    },
};

/// The tables of the catalogue that the wasm reads on any page.
const UPKEEP_TABLES: [&str; 2] = ["problem", "trouble"];
/// The tables that it reads beside those wherever there are games or scores.
const BROWSER_TABLES: [&str; 3] = ["game", "mode", "scores"];
/// The tables that it reads beside those in a game.
const GAME_TABLES: [&str; 5] = ["control", "key", "touch", "lesson", "figures"];
/// The tables that it reads beside those in the settings dialog.
const DIALOG_TABLES: [&str; 6] = ["page", "control", "key", "settings", "notice", "account"];
/// The tables that it reads beside those in the replay viewer.
const VIEWER_TABLES: [&str; 4] = ["viewer", "coach", "boards", "figures"];
/// The tables that it reads beside those on each page of live play.
const LIVE_TABLES: [&str; 3] = ["versus", "guest", "closed"];

/// The whole HTML document. The same page always gives the same bytes.
pub fn render(layout: &Layout, page: &Page) -> String {
    to_html(|| document(layout, page))
}

fn document(layout: &Layout, page: &Page) -> AnyView {
    let edition = layout.edition(&page.address);
    let root = root_from(&page.address.path());
    provide_context(Arc::new(Env {
        home: root.clone() + &page.address.prefix(),
        assets: root.clone() + &layout.assets,
        root,
        host: page.host,
        themes: layout.themes.clone(),
        player: page.player.clone(),
        settings: page.settings.clone(),
        name: page.name.clone(),
        text: edition.language.text.clone(),
    }));
    view! {
        <!DOCTYPE html>
        <html lang=edition.language.tag() {..root_attributes(layout, page)}>
            <head>{head(layout, page)}</head>
            <body>
                {body(layout, page)}
                {upkeep(page)}
                {page.has_dialog().then(|| view! { <div data-entry="extras" data-lazy="settings"><SettingsDialog /></div> })}
                {page.has_islands().then(|| view! {
                    {load_failed()}
                    <script type="application/json" id=ENV_ELEMENT inner_html=env_json(page)></script>
                })}
            </body>
        </html>
    }
    .into_any()
}

/// On a page that needs no wasm, that is loaded for it only if something waits to be sent.
/// Lessons, puzzles, matches and live play have their own.
fn upkeep(page: &Page) -> Option<AnyView> {
    match page.body {
        Body::Play(_) | Body::Cards => Some(view! { <Upkeep /> }.into_any()),
        Body::Events(_) | Body::Event(_) | Body::Standings(_) | Body::Projector(_) => None,
        Body::Lessons | Body::Puzzles | Body::Editor => None,
        Body::Versus | Body::Rooms | Body::Room(_) | Body::Quick => None,
        _ if page.host == Host::Server => Some(view! { <div data-lazy="unsent"><Upkeep /></div> }.into_any()),
        _ => None,
    }
}

/// `boot.js` shows it when a file does not load.
fn load_failed() -> AnyView {
    view! {
        <div class="load-failed" role="alert">
            <p>{t("page.load_failed")}</p>
            <button class="primary" data-retry="">{t("page.try_again")}</button>
            <button>{t("trouble.dismiss")}</button>
        </div>
    }
    .into_any()
}

/// The `data-` attributes of `<html>`, for the style sheet and for `early.js`.
fn root_attributes(layout: &Layout, page: &Page) -> Vec<leptos::attr::any_attribute::AnyAttribute> {
    let host = match page.host {
        Host::Server => "server",
        Host::Static => "static",
        Host::Embed => "embed",
    };
    let codes: Vec<_> = layout.editions.iter().map(|edition| edition.language.code.as_str()).collect();
    let facts = [
        ("host", host.to_owned()),
        ("player", page.player.clone().unwrap_or_default()),
        ("root", env().root.clone()),
        ("themes", layout.themes.join(" ")),
        ("languages", codes.join(" ")),
        ("language", layout.edition(&page.address).language.code.clone()),
    ];
    let settings = page.settings.clone().unwrap_or_default();
    let look = settings.look(&layout.themes).into_iter().chain([("start-keys", settings.start_keys())]);
    let attribute = |(name, value)| custom_attribute(format!("data-{name}"), value).into_any_attr();
    look.chain(facts).map(attribute).collect()
}

fn head(layout: &Layout, page: &Page) -> AnyView {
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
        Some(style) => view! { <style inner_html=style></style> }.into_any(),
        None => view! { <link rel="stylesheet" href=in_assets("style.css") /> }.into_any(),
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
    .into_any()
}

/// While the site's folder is watched: the script that reloads the page on a change.
pub(super) fn reloader(layout: &Layout, root: &str) -> Option<AnyView> {
    let revision = layout.revision.clone()?;
    let (script, watched) = (format!("{root}{}watch.js", layout.assets), format!("{root}{REVISION_PATH}"));
    Some(view! { <script type="module" src=script data-watch=watched data-revision=revision></script> }.into_any())
}

/// The words that a chat shows for a link. A stored game has them even if the site's URL is not known.
fn link_preview(layout: &Layout, page: &Page, title: String, description: String) -> Option<AnyView> {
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
    Some(view! { {graph} <meta name="twitter:card" content="summary" /> }.into_any())
}

fn open_graph<const N: usize>(properties: [(&'static str, String); N]) -> AnyView {
    properties.map(|(name, content)| leptos::html::meta().attr("property", name).content(content)).into_any()
}

/// What search engines and link previews need as absolute URLs.
fn public_links(layout: &Layout, page: &Page, base: &str) -> AnyView {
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
    view! { <link rel="canonical" href=canonical /> {alternates.collect_view()} {feeds} {graph} }.into_any()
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
        Body::HostsOnly => Some(super::hosts_only::title()),
        Body::Console(console) => Some(super::console::title(console)),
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

fn body(layout: &Layout, page: &Page) -> AnyView {
    let main = match &page.body {
        Body::Embed => return embed::main(layout),
        Body::Play(mode) => play::main(layout, page, *mode),
        Body::Versus => versus::main(layout),
        Body::Lessons => learn::lessons(),
        Body::Puzzles => learn::puzzles(),
        Body::Editor => editor::main(layout),
        Body::Rooms => rooms::main(),
        Body::Room(code) => room::main(*code),
        Body::Quick => quick::main(),
        Body::Cards => cards::main(layout, page),
        Body::Events(list) => events::list(list),
        Body::Event(shown) => events::one(shown),
        Body::Scores(board) => scores::main(layout, board),
        Body::Ladder(shown) => ladder::main(layout, shown),
        Body::Standings(shown) => standings::main(shown),
        Body::Projector(shown) => return standings::projector(shown),
        Body::Player(profile) => player::main(layout, profile),
        Body::Newcomer => newcomer::main(layout),
        Body::HostsOnly => super::hosts_only::main(),
        Body::Console(console) => super::console::main(layout, console),
        Body::Replay(shown) => replay::main(layout, shown),
        Body::Unavailable => unavailable::main(&page.address.route),
        Body::Article(article) => article::main(layout, page, article),
    };
    view! {
        {header::header(layout, page)}
        {layout.mistake.clone().map(|mistake| view! { <pre class="mistake" role="alert">{mistake}</pre> })}
        {main}
        {article::footer(layout.edition(&page.address))}
    }
    .into_any()
}

fn env_json(page: &Page) -> String {
    let own = match page.body {
        Body::Article(_) if page.has_puzzle() => [&learn::STAGE_TABLES[..], &["posed"]].concat(),
        Body::Article(_) if page.leaders.is_empty() => return env_with(&UPKEEP_TABLES),
        Body::Replay(_) => VIEWER_TABLES.to_vec(),
        Body::Play(mode) => [&GAME_TABLES, practice::tables(mode)].concat(),
        Body::Versus => [&GAME_TABLES[..], &["versus"]].concat(),
        Body::Lessons => [&learn::STAGE_TABLES[..], &["course"]].concat(),
        Body::Puzzles => [&learn::STAGE_TABLES[..], &["puzzles", "puzzle_link"]].concat(),
        Body::Editor => [&learn::STAGE_TABLES[..], &editor::TABLES].concat(),
        Body::Rooms => [&LIVE_TABLES[..], &["hub"]].concat(),
        Body::Room(_) => [&GAME_TABLES[..], &LIVE_TABLES, &room::TABLES].concat(),
        Body::Quick => [&GAME_TABLES[..], &LIVE_TABLES, &["quick"]].concat(),
        Body::Events(_) => vec!["event"],
        Body::Standings(_) | Body::Projector(_) => standings::TABLES.to_vec(),
        Body::Event(_) => [&GAME_TABLES[..], &["event", "bracket"]].concat(),
        Body::Embed => GAME_TABLES.to_vec(),
        _ => Vec::new(),
    };
    let dialog: &[_] = if page.has_dialog() { &DIALOG_TABLES } else { &[] };
    env_with(&[&UPKEEP_TABLES, &BROWSER_TABLES[..], dialog, &own].concat())
}

fn env_with(tables: &[&str]) -> String {
    let env = env();
    let sent = Env { text: env.text.only(tables), ..Env::clone(&env) };
    // Escaped so that no name or setting can close the script element.
    serde_json::to_string(&sent).unwrap_or_default().replace('<', "\\u003c")
}
