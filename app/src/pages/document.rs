//! The document around every page. It provides the [`Env`], and chooses the body.

use std::sync::Arc;

use leptos::{prelude::*, tachys::html::attribute::custom::custom_attribute};

use super::{
    Body, Layout, Page, article, cards, editor, embed,
    env_json::env_json,
    events,
    head::head,
    header,
    html::{IntoMarkup, Markup, to_html},
    ladder, learn, newcomer, play, player, quick, replay, room, rooms, scores, standings, unavailable, versus,
};
use crate::{
    env::{env, t},
    islands::{extras::SettingsDialog, play::Upkeep},
    model::{
        env::{ENV_ELEMENT, Env, Host},
        route::root_from,
    },
};

/// The whole HTML document. The same page always gives the same bytes.
pub fn render(layout: &Layout, page: &Page) -> String {
    to_html(|| document(layout, page))
}

fn document(layout: &Layout, page: &Page) -> Markup {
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
    .markup()
}

/// The island that sends what waits in storage. A page with no other use for wasm loads it only if something waits.
/// Events, lessons, puzzles, matches and live play have their own.
fn upkeep(page: &Page) -> Option<Markup> {
    match page.body {
        Body::Play(_) | Body::Cards => Some(view! { <Upkeep /> }.markup()),
        Body::Events(_) | Body::Event(_) | Body::Standings(_) | Body::Projector(_) => None,
        Body::Lessons | Body::Puzzles | Body::Editor => None,
        Body::Versus | Body::Rooms | Body::Room(_) | Body::Quick => None,
        _ if page.host == Host::Server => Some(view! { <div data-lazy="unsent"><Upkeep /></div> }.markup()),
        _ => None,
    }
}

/// `boot.js` shows it when a file does not load.
fn load_failed() -> Markup {
    view! {
        <div class="load-failed" role="alert">
            <p>{t("page.load_failed")}</p>
            <button class="primary" data-retry="">{t("page.try_again")}</button>
            <button>{t("trouble.dismiss")}</button>
        </div>
    }
    .markup()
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

fn body(layout: &Layout, page: &Page) -> Markup {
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
    .markup()
}
