//! What a replay is, and what can be done with it.

use brickfall_engine::{Game, Millis, fumen};
use leptos::prelude::*;

use super::{
    deck::Deck,
    share::{Shared, SharedText},
};
use crate::{
    browser::files,
    env::{env, fill, t},
    model::{format, link, race, route::Route, watch::Watch},
};

/// Chat programs and mail cut links that are much longer.
const LONG_LINK: usize = 8000;

#[component]
pub fn Actions(deck: Deck) -> impl IntoView {
    let (opened, mode) = (deck.opened(), deck.setup.mode);
    let (replay, end) = (opened.timeline.replay(), opened.timeline.seek(Millis::MAX).game().summary());
    let measure = deck.setup.measure();
    let result = measure.value(&end).map_or_else(|| t("game.not_finished"), |value| format::value(measure, value));
    let title = t(&format!("mode.{}.title", mode.name()));
    let facts = [("lines", end.lines), ("bricks", end.bricks), ("faults", opened.timeline.wasted_presses())];
    let facts = facts.map(|(name, count)| fill(&format!("viewer.{name}"), &[("count", &format::number(count.into()))]));
    let file_name = format!("{}-{}.brickfall", mode.name(), measure.value(&end).unwrap_or(end.score));

    let race = |label, seed| view! { <a class="button" href=env().home.clone() + &link::race(mode, &opened.bytes, seed)>{t(label)}</a> };
    let races = (deck.playable && race::can_race(replay))
        .then(|| [race("viewer.race", None), race("viewer.race_same", Some(replay.header().seed))]);
    let take_over = move |_| {
        if let Some(link) = deck.take_over_link(deck.watch.with_untracked(Watch::playable_moment)) {
            _ = window().location().assign(&link);
        }
    };
    let shared = Shared::default();
    let share_board = move |_| {
        deck.watch.update(|watch| watch.set_playing(false));
        shared.offer_board(deck.watch.with_untracked(|watch| board_of(watch.game())));
    };
    let has_fumen = board_of(opened.timeline.seek(0).game()).is_some() && deck.setup.rules.shapes().len() == 7;
    view! {
        <section class="module about">
            <h2>{title} {opened.player.clone().map(|name| view! { " · " <bdi>{name}</bdi> })}</h2>
            <p class="outcome">{result}</p>
            <p>{facts.join(" · ")}</p>
            {(!replay.is_finished()).then(|| view! { <p class="error">{t("viewer.unfinished")}</p> })}
            <div class="buttons">
                {deck.playable.then(|| view! { <button class="primary" on:click=take_over>{t("viewer.take_over")}</button> })}
                {races}
            </div>
            <div class="buttons">
                <button on:click=move |_| _ = files::download(&file_name, &deck.opened().bytes)>{t("viewer.save")}</button>
                <button on:click=move |_| share_link(deck, shared)>{t("viewer.share")}</button>
                {has_fumen.then(|| view! { <button on:click=share_board>{t("viewer.share_board")}</button> })}
            </div>
            <SharedText shared />
        </section>
    }
    .into_any()
}

/// A game's position as a fumen, if it fits in one.
pub(super) fn board_of(game: &Game) -> Option<String> {
    fumen::encode(&[fumen::Page::of(game).ok()?]).ok()
}

fn share_link(deck: Deck, shared: Shared) {
    let opened = deck.opened();
    let path = if opened.is_stored {
        "./".to_owned()
    } else {
        [env().home.clone(), Route::Viewer.path(), link::fragment(&opened.bytes)].concat()
    };
    let Ok(url) = web_sys::Url::new_with_base(&path, &window().location().href().unwrap_or_default()) else { return };
    let url = url.href();
    let remark = if url.len() > LONG_LINK { t("viewer.long_link") } else { String::new() };
    shared.offer(url, remark);
}
