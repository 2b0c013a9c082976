//! What a replay is, and what can be done with it.

use brickfall_engine::{Game, Millis, fumen};
use leptos::prelude::*;

use super::{
    open_replay::OpenReplay,
    share::{SharedText, Sharing},
};
use crate::{
    browser::{dom, files},
    env::{env, fill, t},
    model::{
        play::report::{self, Tally},
        replay::{link, race, watch::Watch},
        route::Route,
        text::format,
    },
    widgets::report::ReportModule,
};

/// Chat programs and mail cut links that are much longer.
const LONG_LINK: usize = 8000;

#[component]
pub fn Actions(replay: OpenReplay) -> impl IntoView {
    let (opened, mode) = (replay.checked(), replay.setup.mode);
    let (recording, end) = (opened.timeline.replay(), opened.timeline.seek(Millis::MAX).game().summary());
    let measure = replay.setup.measure();
    let result = measure.value(&end).map_or_else(|| t("game.not_finished"), |value| format::value(measure, value));
    let title = t(&format!("mode.{}.title", mode.name()));
    let facts = [("lines", end.lines), ("bricks", end.bricks), ("faults", opened.timeline.wasted_presses())];
    let facts = facts.map(|(name, count)| fill(&format!("viewer.{name}"), &[("count", &format::number(count.into()))]));
    let file_name = format!("{}-{}.brickfall", mode.name(), measure.value(&end).unwrap_or(end.score));

    let rival = opened.player.as_deref().map(|name| format!("&{}={}", link::NAME, js_sys::encode_uri_component(name)));
    let race = |label, seed| {
        let path = link::race(mode, &opened.bytes, seed) + rival.as_deref().unwrap_or_default();
        view! { <a class="button" href=env().home.clone() + &path>{t(label)}</a> }
    };
    let races = (replay.playable && race::can_race(recording, mode))
        .then(|| [race("viewer.race", None), race("viewer.race_same", Some(recording.header().seed))]);
    let take_over = move |_| {
        if let Some(link) = replay.take_over_link(replay.watch.with_untracked(Watch::playable_moment)) {
            _ = window().location().assign(&link);
        }
    };
    let shared = Sharing::default();
    let share_board = move |_| {
        replay.watch.update(|watch| watch.set_playing(false));
        shared.offer_board(replay.watch.with_untracked(|watch| board_of(watch.game())));
    };
    let has_fumen = board_of(opened.timeline.seek(0).game()).is_some() && replay.setup.rules.shapes().len() == 7;
    // A stored game's figures come with its page.
    let figures = (!opened.is_stored).then(|| Tally::of(recording)).flatten().map(|tally| {
        view! { <ReportModule rows=report::rows(&replay.setup.rules, &tally, None, &env().text) class="" /> }
    });
    view! {
        <section class="module about" class:stored=opened.is_stored>
            <h2>{title} {opened.player.clone().map(|name| view! { " · " <bdi>{name}</bdi> })}</h2>
            <p class="outcome">{result}</p>
            <p>{facts.join(" · ")}</p>
            {(!recording.is_finished()).then(|| view! { <p class="error">{t("viewer.unfinished")}</p> })}
            <div class="buttons">
                {replay.playable.then(|| view! { <button class="primary" on:click=take_over>{t("viewer.take_over")}</button> })}
                {races}
            </div>
            <div class="buttons">
                <button on:click=move |_| _ = files::download(&file_name, &replay.checked().bytes)>{t("viewer.save")}</button>
                <button on:click=move |_| share_link(replay, shared)>{t("viewer.share")}</button>
                {has_fumen.then(|| view! { <button on:click=share_board>{t("viewer.share_board")}</button> })}
            </div>
            <SharedText shared />
        </section>
        {figures}
    }
    .into_any()
}

/// A game's position as a fumen, if it fits in one.
pub(super) fn board_of(game: &Game) -> Option<String> {
    fumen::encode(&[fumen::Page::of(game).ok()?]).ok()
}

fn share_link(replay: OpenReplay, shared: Sharing) {
    let opened = replay.checked();
    let path = if opened.is_stored {
        "./".to_owned()
    } else {
        [env().home.clone(), Route::Viewer.path(), link::fragment(&opened.bytes)].concat()
    };
    let url = dom::absolute(&path);
    let remark = if url.len() > LONG_LINK { t("viewer.long_link") } else { String::new() };
    shared.offer(url, remark);
}
