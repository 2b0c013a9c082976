//! A knock-out's bracket, a column for each round.

use leptos::prelude::*;

use super::watch::Watch;
use crate::{
    env::{env, link, t},
    model::{
        event::{Bout, Bracket, Phase, knock_out},
        route::Route,
    },
};

/// On a projector it has only the rounds that fit, and no links.
#[component]
pub(super) fn BracketRounds(watch: Watch, #[prop(optional)] is_projected: bool) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let view = watch.view.read();
        let own = view.own.as_ref().zip(view.bracket.as_ref()).and_then(|(own, bracket)| bracket.seed_of(&own.player));
        (view.bracket.clone().unwrap_or_default(), own, view.event.phase(view.now) == Phase::Final)
    });
    let rounds = move || {
        let (bracket, own, is_final) = &*shown.read();
        let round = |bouts: Vec<(usize, &Bout)>| {
            let title = knock_out::group_title(&bouts, &env().text);
            let item = |(_, bout): (usize, &Bout)| {
                let way_in = way_in(bout, *is_final).filter(|_| !is_projected);
                let sides = [0, 1].map(|index| side(bracket, bout, index, *own));
                let is_due = bout.is_due() && !is_final;
                view! { <li class:bye=bout.is_bye() class:due=is_due class:met=is_due && bout.room.is_some()>{sides} {way_in}</li> }
            };
            view! { <section><h3>{title}</h3> <ol>{bouts.into_iter().map(item).collect_view()}</ol></section> }
        };
        let rounds = if is_projected { knock_out::rounds_that_fit(bracket, *is_final) } else { bracket.rounds() };
        rounds.into_iter().map(round).collect_view()
    };
    // It scrolls sideways, so the keyboard has to reach it.
    view! {
        <div class="bracket" role="group" aria-label=t("bracket.title") tabindex="0" hidden=move || shown.read().0.bouts.is_empty()>
            {rounds}
        </div>
    }
    .into_any()
}

fn side(bracket: &Bracket, bout: &Bout, index: usize, own: Option<usize>) -> AnyView {
    let Some(seed) = bout.sides[index] else {
        return view! { <p class="open">{t(if bout.is_bye() { "bracket.bye" } else { "bracket.open" })}</p> }
            .into_any();
    };
    let has_won = bout.winner.filter(|_| !bout.is_bye()).map(|winner| winner == index);
    let result = match bout.rounds {
        Some(rounds) => rounds[index].to_string(),
        None if has_won == Some(true) => t("bracket.settled"),
        None => String::new(),
    };
    view! {
        <p class:won=has_won == Some(true) class:lost=has_won == Some(false) class:mine=own == Some(seed)>
            <small>{(seed + 1).to_string()}</small>
            <bdi>{knock_out::name(bracket, seed, &env().text)}</bdi>
            <b>{result}</b>
        </p>
    }
    .into_any()
}

/// The link to a bout's room, or afterwards to its replay.
fn way_in(bout: &Bout, is_final: bool) -> Option<AnyView> {
    let room = bout.room.clone().filter(|_| !is_final).map(|code| (Route::Room(code), "bracket.watch"));
    let (route, key) = room.or_else(|| Some((Route::Replay(bout.replay.clone()?), "bracket.replay")))?;
    Some(view! { <a href=link(&route)>{t(key)}</a> }.into_any())
}
