//! What hosts have done, and who they are.

use leptos::prelude::*;

use super::parts::{self, Person, href};
use crate::{
    env::t,
    model::console::{Deed, Screen},
    pages::{
        html::{IntoMarkup, Markup},
        results,
    },
};

pub struct Log {
    /// The latest first.
    pub lines: Vec<LogLine>,
    /// From 1.
    pub page: usize,
    pub has_more: bool,
    /// Each with the time when they became one.
    pub hosts: Vec<(Person, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LogLine {
    pub done: i64,
    /// It was done with `brickfall admin`. Any other line without a host is a deleted player's.
    pub by_command: bool,
    pub host: Option<Person>,
    pub deed: Deed,
    pub player: Option<Person>,
    /// Its id and its title.
    pub event: Option<(String, String)>,
    pub detail: String,
}

pub(super) fn page(log: &Log) -> Markup {
    let lines = log.lines.iter().map(|line| {
        let who = match &line.host {
            Some(host) => parts::person(host),
            None if line.by_command => view! { <code>"brickfall admin"</code> }.markup(),
            None => view! { <i>{t("console.former")}</i> }.markup(),
        };
        parts::row(what(line), view! { {who} {parts::time(line.done)} }.markup(), Vec::new())
    });
    let hosts = log.hosts.iter().map(|(host, since)| {
        parts::row(view! { {parts::person(host)} {parts::marks(host)} }.markup(), parts::time(*since), Vec::new())
    });
    let paging =
        results::paging(log.page, log.page + usize::from(log.has_more), "console", |page| format!("?page={page}"));
    view! {
        <section class="module log">{parts::rows(lines.collect(), "console.no_acts")} {paging}</section>
        {parts::section(t("console.hosts"), parts::rows(hosts.collect(), "console.nobody"))}
        <p class="note">{t("console.hosts_advice")} " " <code>"brickfall admin"</code></p>
    }
    .markup()
}

pub(super) fn what(line: &LogLine) -> Markup {
    // One who has become a host did it to themselves.
    let player = line.player.as_ref().filter(|_| line.deed != Deed::BecomeHost).map(parts::person);
    let event = line.event.clone().map(|(id, title)| view! { <a href=href(Screen::Event, &id)><bdi>{title}</bdi></a> });
    let detail = (!line.detail.is_empty()).then(|| view! { <bdi class="detail">{line.detail.clone()}</bdi> });
    view! { <b>{t(&format!("deed.{}", line.deed.name()))}</b> " " {player} " " {event} " " {detail} }.markup()
}
