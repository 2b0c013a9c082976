//! The bar at the top. Its menu has every link, and the bar shows as many of them as the window has room for.

use leptos::prelude::*;

use super::{
    Body, Language, Layout, Link, Page, Target,
    html::{IntoMarkup, Markup},
};
use crate::{
    env::{env, link, t},
    model::{
        console::Screen,
        env::Host,
        route::{Period, Route},
        variant::Variant,
    },
};

/// The window widths from which `page.css` can show a link, each with the letters that fit beside the buttons there.
const WIDTHS: [(u16, usize); 5] = [(360, 30), (720, 46), (960, 74), (1200, 102), (1440, 130)];
/// The width from which the bar has the profile.
const WITH_PROFILE: u16 = 720;
const LETTERS_OF_A_LOGO: usize = 12;
/// The class of the links into which `page.js` writes a new name.
const OWN_NAME: &str = "own-name";

struct Entry<'a> {
    href: String,
    title: String,
    is_current: bool,
    /// The language that it switches to.
    language: Option<&'a Language>,
}

pub(super) fn header(layout: &Layout, page: &Page) -> Markup {
    let edition = layout.edition(&page.address);
    let playing = if let Body::Play(mode) = page.body { Some(mode) } else { None };
    let play = Entry {
        href: link(&Route::Cards),
        title: t("page.play"),
        is_current: matches!(page.body, Body::Cards | Body::Play(_) | Body::Versus | Body::Events(_) | Body::Event(_)),
        language: None,
    };
    let mut entries: Vec<Entry> = scores_entry(layout, page, playing).into_iter().collect();
    entries.extend(layout.is_live.then(|| live_entry(page)));
    entries.extend(page.is_host.then(|| console_entry(page)));
    entries.extend(edition.navigation.iter().map(|own| own_entry(page, own)));
    entries.push(learn_entry(page));
    entries.extend(translations(layout, page, "language.name"));
    let profile = profile_entry(page);

    // CSS cannot ask what fits. A link's padding is as wide as three letters, and the title's type half as large again.
    let logo = if layout.logo.is_some() { LETTERS_OF_A_LOGO } else { 0 };
    let mut taken = logo + letters(&edition.title) * 3 / 2 + letters(&play.title) + 3;
    let width_for = |taken| WIDTHS.iter().find(|(_, room)| taken <= *room).map(|&(width, _)| width);
    let mut in_bar = vec![play.view(None)];
    for entry in &entries {
        taken += letters(&entry.title) + 3;
        in_bar.extend(width_for(taken).map(|width| entry.view(Some(format!("from-{width}")))));
    }
    let until = width_for(taken).map(|width| format!(" until-{}", width.max(WITH_PROFILE))).unwrap_or_default();
    view! {
        <header class="site-header">
            <a class="skip" href="#main">{t("page.skip")}</a>
            {layout.logo.as_ref().map(|logo| view! { <img class="logo" src=logo.href(&env().root, &env().home) alt="" /> })}
            {brand(&edition.title, link(&Route::Home))}
            <nav class="bar" aria-label=t("page.site")>{in_bar}</nav>
            {language_offers(layout, page)}
            {settings_button(page)}
            {profile.as_ref().map(|profile| profile.view(Some(format!("{OWN_NAME} profile from-{WITH_PROFILE}"))))}
            <button class=format!("open-links{until}") popovertarget="site-links" aria-label=t("page.menu")>
                <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M3 5h14M3 10h14M3 15h14" /></svg>
            </button>
            <nav id="site-links" popover="auto" aria-label=t("page.menu")>
                {[&play].into_iter().chain(&entries).map(|entry| entry.view(None)).collect_view()}
                {profile.as_ref().map(|profile| profile.view(Some(OWN_NAME.to_owned())))}
            </nav>
        </header>
    }
    .markup()
}

/// About how wide a text is. Chinese takes two letters a character.
fn letters(text: &str) -> usize {
    text.chars().map(|c| if c.len_utf8() > 2 { 2 } else { 1 }).sum()
}

impl Entry<'_> {
    fn view(&self, class: Option<String>) -> Markup {
        let (tag, code) = self.language.map(|language| (language.tag(), language.code.clone())).unzip();
        view! {
            <a class=class href=self.href.clone() aria-current=self.is_current.then_some("true") lang=tag.clone() hreflang=tag data-choose=code>
                {self.title.clone()}
            </a>
        }
        .markup()
    }
}

fn settings_button(page: &Page) -> Markup {
    let label = view! {
        <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M2 6h8m5 0h3M2 14h3m5 0h8M10 6a2.5 2.5 0 1 0 0-.01M5 14a2.5 2.5 0 1 0 0-.01" /></svg>
        <span>{t("page.settings")}</span>
    };
    if page.has_dialog() {
        view! { <button class="open-settings" data-open="settings" aria-haspopup="dialog">{label}</button> }.markup()
    } else {
        view! { <a class="button open-settings" href=link(&Route::Home) + "#settings">{label}</a> }.markup()
    }
}

pub(super) fn brand(title: &str, href: String) -> Markup {
    let (plain, accent) = if title == "Brickfall" { title.split_at(5) } else { (title, "") };
    let accent = (!accent.is_empty()).then(|| view! { <i>{accent.to_owned()}</i> });
    view! { <a class="brand" href=href>{plain.to_owned()}{accent}</a> }.markup()
}

/// Leads to the board of the mode being played, or else to the first one.
fn scores_entry<'a>(layout: &Layout, page: &Page, playing: Option<Variant>) -> Option<Entry<'a>> {
    let mode = playing.iter().chain(&layout.modes).find(|mode| mode.ranking().is_some())?;
    let (href, is_current) = (
        link(&Route::Scores(*mode, Period::All)),
        matches!(page.body, Body::Scores(_) | Body::Ladder(_) | Body::Standings(_)),
    );
    Some(Entry { href, title: t("page.scores"), is_current, language: None })
}

fn live_entry(page: &Page) -> Entry<'static> {
    Entry { href: link(&Route::Rooms), title: t("hub.link"), is_current: page.address.route.is_live(), language: None }
}

fn learn_entry(page: &Page) -> Entry<'static> {
    let is_current = page.address.route.is_learning();
    Entry { href: link(&Route::Lessons), title: t("page.learn"), is_current, language: None }
}

fn console_entry(page: &Page) -> Entry<'static> {
    let is_current = matches!(page.body, Body::Console(_));
    Entry { href: link(&Screen::Events.route("")), title: t("console.link"), is_current, language: None }
}

fn own_entry<'a>(page: &Page, own: &Link) -> Entry<'a> {
    let href = own.target.href(&env().root, &env().home);
    let is_current = own.target == Target::Page(page.address.route.path());
    Entry { href, title: own.title.clone(), is_current, language: None }
}

/// Only a server has profiles.
fn profile_entry(page: &Page) -> Option<Entry<'static>> {
    let title = page.name.clone().unwrap_or_else(|| t("page.profile"));
    let entry = Entry { href: link(&Route::own_profile()), title, is_current: false, language: None };
    (page.host == Host::Server).then_some(entry)
}

/// This page in each other language, with the text that `label` picks from that language's strings.
fn translations<'a>(layout: &'a Layout, page: &'a Page, label: &str) -> Vec<Entry<'a>> {
    let others = layout.translations(&page.address.route).filter(|(_, address)| *address != page.address);
    others
        .map(|(edition, address)| Entry {
            href: env().root.clone() + &address.path(),
            title: edition.language.text.get(label),
            is_current: false,
            language: Some(&edition.language),
        })
        .collect()
}

/// Hidden until `page.js` finds that the browser prefers one of them.
fn language_offers(layout: &Layout, page: &Page) -> Vec<Markup> {
    let current = &layout.edition(&page.address).language.code;
    let offer = |entry: Entry| {
        let language = entry.language?;
        let offer = view! {
            <p class="offer" lang=language.tag() hidden>
                {entry.view(None)}
                <button data-choose=current.clone()>{language.text.get("language.decline")}</button>
            </p>
        };
        Some(offer.markup())
    };
    translations(layout, page, "language.offer").into_iter().filter_map(offer).collect()
}
