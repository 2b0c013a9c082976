//! The bouts of a knock-out that a host can still settle.

use leptos::prelude::*;

use super::parts::{self, href};
use crate::{
    env::{env, fill, t},
    model::{
        console::Screen,
        event::{Bout, Bracket, Event, knock_out},
    },
    pages::html::{IntoMarkup, Markup},
};

/// Those that are still to be played come first.
pub(super) fn bouts(event: &Event, bracket: &Bracket) -> Markup {
    let mut bouts = bracket.rounds().concat();
    bouts.retain(|&(number, _)| bracket.can_settle(number));
    bouts.sort_by_key(|(_, bout)| !bout.is_due());
    let rows = bouts.into_iter().filter_map(|(number, bout)| row(event, bracket, number, bout));
    parts::section(t("console.bouts"), parts::rows(rows.collect(), "console.nobody"))
}

fn row(event: &Event, bracket: &Bracket, number: usize, bout: &Bout) -> Option<Markup> {
    let (pair, text) = (bout.pair()?, &env().text);
    let names = pair.map(|seed| knock_out::name(bracket, seed, text));
    let state = match (bout.winner, &bout.room) {
        (Some(side), _) => fill("console.bout_won", &[("name", &names[side])]),
        (None, Some(code)) => fill("console.bout_room", &[("code", code)]),
        (None, None) => t("console.bout_waits"),
    };
    let send_on = |side: usize| {
        let to = format!("{}?bout={number}&seed={}", href(Screen::Settle, &event.id), pair[side]);
        view! { <a class="button" href=to>{fill("console.send_on", &[("name", &names[side])])}</a> }.markup()
    };
    let acts = (0..2).filter(|&side| bout.winner != Some(side)).map(send_on).collect();
    let [one, other] = names.clone();
    let facts = view! { <span>{knock_out::round_title(number, text)}</span> <span>{state}</span> };
    Some(parts::row(view! { <bdi>{one}</bdi> " – " <bdi>{other}</bdi> }.markup(), facts.markup(), acts))
}
