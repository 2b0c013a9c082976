//! The bar at the top. Its two lists are popovers, which a wide window lays out in the bar.

use brickfall_engine::Mode;
use leptos::prelude::*;

use super::{
    Body, Edition, Language, Layout, Link, Page, Target,
    links::{link, mode_title},
};
use crate::{
    env::{env, t},
    model::route::{Period, Route},
};

/// About how many letters fit beside the Settings button where `page.css` starts to show both lists.
const LETTERS_IN_BAR: usize = 132;
const LETTERS_OF_A_LOGO: usize = 12;

pub(super) fn header(layout: &Layout, page: &Page) -> AnyView {
    let edition = layout.edition(&page.address);
    let playing = if let Body::Play(mode) = page.body { Some(mode) } else { None };
    let modes =
        layout.modes.iter().map(|&mode| entry(link(&layout.play_route(mode)), mode_title(mode), playing == Some(mode)));
    view! {
        <header class="site-header" class:crowded=is_crowded(layout, edition)>
            <a class="skip" href="#main">{t("page.skip")}</a>
            {layout.logo.as_ref().map(|logo| view! { <img class="logo" src=logo.href(&env().root, &env().home) alt="" /> })}
            {brand(&edition.title, link(&Route::Home))}
            <button class="open-modes" popovertarget="site-modes">{playing.map_or_else(|| t("page.play"), mode_title)}</button>
            <nav id="site-modes" popover="auto" aria-label=t("page.modes")>{modes.collect_view()}</nav>
            <nav id="site-links" popover="auto" aria-label=t("page.menu")>
                {scores_entry(layout, page, playing)}
                {edition.navigation.iter().map(|own| own_entry(page, own)).collect_view()}
                {language_switch(layout, page)}
            </nav>
            {settings_button(page)}
            <button class="open-links" popovertarget="site-links" aria-label=t("page.menu")>
                <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M3 5h14M3 10h14M3 15h14" /></svg>
            </button>
            {language_offers(layout, page)}
        </header>
    }
    .into_any()
}

/// Whether the links should stay in their menu at any width. CSS cannot ask if they fit.
fn is_crowded(layout: &Layout, edition: &Edition) -> bool {
    let letters = |text: &str| text.chars().map(|c| if c.len_utf8() > 2 { 2 } else { 1 }).sum::<usize>();
    let others = layout.editions.iter().filter(|other| other.language.code != edition.language.code);
    let labels = (layout.modes.iter().map(|&mode| mode_title(mode)).chain([t("page.scores")]))
        .chain(edition.navigation.iter().map(|link| link.title.clone()))
        .chain(others.map(|other| other.language.name()));
    // A label's padding is as wide as three letters, and the title's type half as large again.
    let brand = letters(&edition.title) * 3 / 2 + if layout.logo.is_some() { LETTERS_OF_A_LOGO } else { 0 };
    labels.map(|label| letters(&label) + 3).sum::<usize>() + brand > LETTERS_IN_BAR
}

fn settings_button(page: &Page) -> AnyView {
    let label = view! {
        <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M2 6h8m5 0h3M2 14h3m5 0h8M10 6a2.5 2.5 0 1 0 0-.01M5 14a2.5 2.5 0 1 0 0-.01" /></svg>
        <span>{t("page.settings")}</span>
    };
    if page.has_dialog() {
        view! { <button class="open-settings" data-open="settings" aria-haspopup="dialog">{label}</button> }.into_any()
    } else {
        view! { <a class="button open-settings" href=link(&Route::Home) + "#settings">{label}</a> }.into_any()
    }
}

pub(super) fn brand(title: &str, href: String) -> AnyView {
    let (plain, accent) = if title == "Brickfall" { title.split_at(5) } else { (title, "") };
    let accent = (!accent.is_empty()).then(|| view! { <i>{accent.to_owned()}</i> });
    view! { <a class="brand" href=href>{plain.to_owned()}{accent}</a> }.into_any()
}

fn entry(href: String, title: String, current: bool) -> AnyView {
    view! { <a href=href aria-current=current.then_some("page")>{title}</a> }.into_any()
}

/// Leads to the board of the mode being played, or else to the first one.
fn scores_entry(layout: &Layout, page: &Page, playing: Option<Mode>) -> Option<AnyView> {
    let mode = playing.iter().chain(&layout.modes).find(|mode| mode.ranking().is_some())?;
    Some(entry(link(&Route::Scores(*mode, Period::All)), t("page.scores"), matches!(page.body, Body::Scores(_))))
}

fn own_entry(page: &Page, own: &Link) -> AnyView {
    let href = own.target.href(&env().root, &env().home);
    entry(href, own.title.clone(), own.target == Target::Page(page.address.route.path()))
}

/// A link to this page in each other language, with the text that `label` picks from its strings.
fn translations<'a>(layout: &'a Layout, page: &'a Page, label: &str) -> Vec<(&'a Language, AnyView)> {
    let others = layout.translations(&page.address.route).filter(|(_, address)| *address != page.address);
    others
        .map(|(edition, address)| {
            let language = &edition.language;
            let link = view! {
                <a href=env().root.clone() + &address.path() lang=language.tag() hreflang=language.tag() data-choose=language.code.clone()>
                    {language.text.get(label)}
                </a>
            };
            (language, link.into_any())
        })
        .collect()
}

fn language_switch(layout: &Layout, page: &Page) -> Vec<AnyView> {
    translations(layout, page, "language.name").into_iter().map(|(_, link)| link).collect()
}

/// Hidden until `boot.js` finds that the browser prefers one of them.
fn language_offers(layout: &Layout, page: &Page) -> Vec<AnyView> {
    let current = &layout.edition(&page.address).language.code;
    let offer = |(language, link): (&Language, AnyView)| {
        view! {
            <p class="offer" lang=language.tag() hidden>
                {link}
                <button data-choose=current.clone()>{language.text.get("language.decline")}</button>
            </p>
        }
        .into_any()
    };
    translations(layout, page, "language.offer").into_iter().map(offer).collect()
}
