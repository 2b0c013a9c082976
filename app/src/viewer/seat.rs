//! One seat of a match on the stage. Each part is told its place, and shows whichever seat stands there.

use leptos::prelude::*;

use super::open_replay::OpenReplay;
use crate::{
    board::{Board, Meter, Wall},
    env::{env, fill, t},
    model::{play::waiting::Waiting, replay::seats},
};

fn seat_at(replay: OpenReplay, place: usize) -> Memo<usize> {
    Memo::new(move |_| replay.watch.with(|watch| watch.seat_at(place)))
}

/// A seat's name, with its level if it is a bot.
pub fn seat_name(replay: OpenReplay, seat: usize) -> Option<AnyView> {
    replay.with_match(|played| {
        let (entrants, text) = (played.entrants(), &env().text);
        let level = seats::level(&entrants[seat], text).map(|level| view! { " " <small>{level}</small> });
        view! { <span class="seat-name"><bdi>{seats::name(entrants, seat, text)}</bdi>{level}</span> }.into_any()
    })
}

/// The rounds that a seat has won by the moment that is shown.
pub fn wins_at(replay: OpenReplay, place: usize) -> usize {
    let (seat, now) = replay.watch.with(|watch| (watch.seat_at(place), watch.now()));
    replay.with_match(|played| seats::wins(played, seat, replay.focus().round, now)).unwrap_or(0)
}

#[component]
pub fn Nameplate(replay: OpenReplay, place: usize) -> impl IntoView {
    let (seat, wins) = (seat_at(replay, place), Memo::new(move |_| wins_at(replay, place)));
    let label = move || fill("viewer.wins", &[("count", &wins.get().to_string())]);
    view! {
        <span class="nameplate">
            {move || seat_name(replay, seat.get())}
            <b role="img" aria-label=label title=label>{move || wins.get()}</b>
        </span>
    }
    .into_any()
}

/// A wall with the garbage that waits beside it, and over it how its round ended.
#[component]
pub fn SeatWall(replay: OpenReplay, place: usize, board: Board) -> impl IntoView {
    let waiting = Memo::new(move |_| replay.watch.with(|watch| Waiting::of(watch.game_at(place))));
    let fate = Memo::new(move |_| {
        let (seat, ending) = replay.watch.with(|watch| (watch.seat_at(place), watch.game_at(place).ending()));
        replay.with_match(|played| Some(seats::fate(played, seat, replay.focus().round, ending?)))?
    });
    view! {
        <div class="seat-wall" data-fate=move || fate.get()>
            <Meter waiting />
            <Wall board />
            <strong>{move || fate.get().map(|fate| t(&["viewer.fate_", fate].concat()))}</strong>
        </div>
    }
    .into_any()
}

/// A seat that is not followed. Its name is a button as large as its wall, which follows it.
#[component]
pub fn OtherSeat(replay: OpenReplay, place: usize, board: Board) -> impl IntoView {
    let follow = move |_| replay.follow(replay.watch.with_untracked(|watch| watch.seat_at(place)));
    view! {
        <div class="other-seat">
            <button title=t("viewer.follow") on:click=follow>
                <span class="visually-hidden">{t("viewer.follow")}" "</span>
                <Nameplate replay place />
            </button>
            <SeatWall replay place board />
        </div>
    }
    .into_any()
}
