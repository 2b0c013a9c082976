//! A match as a whole: its rounds, its score and its result.

use std::cmp::Reverse;

use brickfall_engine::versus::Match;
use leptos::prelude::*;

use super::{
    open_replay::OpenReplay,
    seat::{seat_name, wins_at},
};
use crate::{
    env::{env, fill, t},
    model::{play::versus::plate, replay::seats},
};

/// With more seats than this, a row of scores says less than the number beside each name.
const MOST_IN_A_SCORE: usize = 4;

fn first_to(played: &Match) -> String {
    fill("viewer.first_to", &[("count", &played.first_to().to_string())])
}

/// A button for each round, and the score at the moment that is shown, in the order of the walls.
#[component]
pub fn RoundBar(replay: OpenReplay) -> impl IntoView {
    let button = move |round: usize| {
        let number = (round + 1).to_string();
        view! {
            <button
                aria-label=fill("viewer.round_number", &[("number", &number)])
                aria-pressed=move || (replay.focus().round == round).to_string()
                on:click=move |_| replay.show_round(round)
            >
                {number.clone()}
            </button>
        }
    };
    replay.with_match(|played| {
        let places = Some(played.entrants().len()).filter(|&seats| seats <= MOST_IN_A_SCORE).unwrap_or(0);
        let score =
            Memo::new(move |_| (0..places).map(|place| wins_at(replay, place).to_string()).collect::<Vec<_>>().join(" : "));
        view! {
            <div class="round-bar">
                <span aria-hidden="true">{t("viewer.round")}</span>
                <div role="group" aria-label=t("viewer.choose_round")>{(0..played.rounds().len()).map(button).collect_view()}</div>
                <p><small>{first_to(played)}</small>" "<b>{move || score.get()}</b></p>
            </div>
        }
        .into_any()
    })
}

/// Who won, and each seat's totals, the best first. A name follows its seat.
pub fn standings(replay: OpenReplay, played: &Match) -> AnyView {
    let outcome = match played.winner() {
        Some(winner) => {
            let name = seats::name(played.entrants(), winner, &env().text);
            view! { <bdi>{name}</bdi>" "{t("viewer.won_match")} }.into_any()
        }
        None => t(if played.is_over() { "viewer.fate_draw" } else { "viewer.undecided" }).into_any(),
    };
    let row = |seat: usize| {
        let (totals, is_followed) = (played.totals(seat), move || (replay.focus().seat == seat).to_string());
        view! {
            <tr>
                <th scope="row">
                    <button title=t("viewer.follow") aria-pressed=is_followed on:click=move |_| replay.follow(seat)>
                        {seat_name(replay, seat)}
                    </button>
                </th>
                <td>{played.wins(seat)}</td>
                <td>{plate::attack_a_minute(totals)}</td>
                <td>{plate::bricks_a_second(totals)}</td>
            </tr>
        }
    };
    let mut order: Vec<_> = (0..played.entrants().len()).collect();
    order.sort_by_cached_key(|&seat| Reverse((played.wins(seat), played.totals(seat).time)));
    let headings = ["viewer.person", "viewer.rounds", "viewer.attack_rate", "figures.pps"];
    view! {
        <h2>{t("viewer.versus")}" · "{first_to(played)}</h2>
        <p class="outcome winner">{outcome}</p>
        <div class="standings">
            <table>
                <thead><tr>{headings.map(|key| view! { <th scope="col">{t(key)}</th> })}</tr></thead>
                <tbody>{order.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
