//! Who is in the room: the players, and the watchers folded away below them.

use brickfall_live::protocol::{Handicap, MemberId, Request};
use leptos::{html, prelude::*};

use super::{
    Seen,
    question::{Question, QuestionDialog},
};
use crate::{
    browser::focus,
    env::{env, fill, t},
    model::live::lobby::{self, Presence, Row},
    widgets::icons::icon,
};

/// What the rows have in common.
#[derive(Clone, Copy)]
struct List {
    seen: Seen,
    delays: Signal<Vec<(MemberId, u16)>>,
    asked: RwSignal<Option<Question>>,
    /// Takes the keyboard's focus from a row that is about to go.
    leave_row: Callback<()>,
}

#[component]
pub(super) fn Members(seen: Seen, delays: Signal<Vec<(MemberId, u16)>>) -> impl IntoView {
    let heading = NodeRef::<html::H2>::new();
    let leave_row = Callback::new(move |()| heading.get_untracked().iter().for_each(|heading| focus::give_to(heading)));
    let list = List { seen, delays, asked: RwSignal::new(None), leave_row };
    let [players, watchers] = [true, false].map(|plays| seen.memo(move |room, me| lobby::listed(room, plays, me)));
    let counted = |key, ids: Memo<Vec<_>>| move || fill(key, &[("count", &ids.read().len().to_string())]);
    let rows = |ids: Memo<Vec<_>>| {
        view! { <ul class="members"><For each=move || ids.get() key=|id| *id let:id><MemberRow list id /></For></ul> }
    };
    view! {
        <h2 tabindex="-1" node_ref=heading>{counted("lobby.players", players)}</h2>
        {rows(players)}
        <details class="watchers" hidden=move || watchers.read().is_empty()>
            <summary>{counted("lobby.watchers", watchers)}</summary>
            {rows(watchers)}
        </details>
        <QuestionDialog seen asked=list.asked answered=leave_row />
    }
    .into_any()
}

#[component]
fn MemberRow(list: List, id: MemberId) -> impl IntoView {
    let row = list.seen.memo(move |room, me| Row::of(room, id, me, &env().text).unwrap_or_default());
    let delay =
        Memo::new(move |_| list.delays.read().iter().find(|(member, _)| *member == id).map(|&(_, delay)| delay));
    let delay = move || {
        let delay = delay.get().filter(|_| row.read().presence != Presence::Away);
        delay.map(|delay| fill("lobby.delay", &[("count", &delay.to_string())])).unwrap_or_default()
    };
    let marks = move || row.read().marks.iter().map(|&key| view! { " " <i>{t(key)}</i> }).collect_view();
    let presence = move || match row.read().presence {
        Presence::Here => String::new(),
        presence => t(&format!("lobby.is_{}", presence.name())),
    };
    let (has_handicap, is_removable) =
        (Memo::new(move |_| row.read().handicap.is_some()), Memo::new(move |_| row.read().is_removable));
    view! {
        <li data-presence=move || row.read().presence.name() class:me=move || row.read().is_me>
            <div class="who">
                <p><b><bdi>{move || row.read().name.clone()}</bdi></b>{marks}</p>
                <p class="details"><span>{move || row.read().details.join(" · ")}</span> " " <span class="delay">{delay}</span></p>
            </div>
            <span class="presence">{presence}</span>
            {move || has_handicap.get().then(|| view! { <HandicapChoice list id row /> })}
            {move || is_removable.get().then(|| view! { <Remove list id row /> })}
        </li>
    }
    .into_any()
}

#[component]
fn HandicapChoice(list: List, id: MemberId, row: Memo<Row>) -> impl IntoView {
    let chosen = Memo::new(move |_| row.read().handicap);
    let option = |handicap| {
        let key = lobby::handicap_key(handicap);
        view! { <option value=key prop:selected=move || chosen.get() == Some(handicap)>{t(key)}</option> }
    };
    let choose = move |event| {
        let key = event_target_value(&event);
        if let Some(handicap) = Handicap::ALL.into_iter().find(|&handicap| lobby::handicap_key(handicap) == key) {
            list.seen.request.run(Request::Handicap(id, handicap));
        }
    };
    view! {
        <select aria-label=move || fill("lobby.handicap_of", &[("name", &row.read().name)]) on:change=choose>
            {Handicap::ALL.map(option)}
        </select>
    }
}

#[component]
fn Remove(list: List, id: MemberId, row: Memo<Row>) -> impl IntoView {
    let remove = move |_| {
        let (row, request) = (row.get_untracked(), Request::Remove(id));
        // A bot can be added again.
        if row.is_bot {
            list.leave_row.run(());
            return list.seen.request.run(request);
        }
        let words = fill("lobby.remove_question", &[("name", &row.name)]);
        list.asked.set(Some(Question { words, answer: "lobby.remove", request }));
    };
    let label = move || fill("lobby.remove_named", &[("name", &row.read().name)]);
    view! { <button class="remove" aria-label=label title=label on:click=remove>{icon("M6 6l12 12M18 6 6 18")}</button> }
}
