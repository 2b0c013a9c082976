//! Finding a player.

use leptos::prelude::*;

use super::parts::{self, Person};
use crate::{
    env::{fill, t},
    pages::html::{IntoMarkup, Markup},
};

pub struct Search {
    pub typed: String,
    /// Each with the time when they were last here. Before a search, they are those who were here last.
    pub found: Vec<(Person, i64)>,
    pub has_more: bool,
}

pub(super) fn search(search: &Search) -> Markup {
    let rows = search.found.iter().map(|(player, seen)| {
        parts::row(view! { {parts::person(player)} {parts::marks(player)} }.markup(), parts::time(*seen), Vec::new())
    });
    let heading = t(if search.typed.is_empty() { "console.latest" } else { "console.found" });
    let more = search.has_more.then(|| fill("console.more", &[("count", &search.found.len().to_string())]));
    view! {
        <form class="module" role="search">
            <label for="find">{t("console.find_label")}</label>
            <div class="field">
                <input id="find" type="search" name="find" value=search.typed.clone() />
                <button class="primary">{t("console.find")}</button>
            </div>
        </form>
        {parts::section(heading, parts::rows(rows.collect(), "console.nobody"))}
        {more.map(|more| view! { <p class="note">{more}</p> })}
    }
    .markup()
}
