//! What a replay is, and what can be done with it.

use brickfall_engine::{Game, Millis, Mode, Ranking, fumen, replay::Timeline, versus::Match};
use leptos::prelude::*;

use super::{
    open_replay::{CheckedReplay, OpenReplay},
    standings::standings,
};
use crate::{
    browser::{dom, files},
    env::{env, fill, link, t},
    model::{
        play::setup::Setup,
        puzzle_link,
        replay::{race, watch::Watch},
        replay_link,
        route::Route,
        text::format,
    },
    widgets::share::{SharedText, Sharing},
};

/// Chat programs and mail cut links that are much longer.
const LONG_LINK: usize = 8000;

#[component]
pub fn Actions(replay: OpenReplay) -> impl IntoView {
    let (opened, timeline, setup) = untrack(|| (replay.checked(), replay.timeline(), replay.setup.get()));
    let (about, file_name, obstacle) = match opened.recording.as_match() {
        Some(played) => (standings(replay, played), match_name(played), untrack(|| replay.why_no_take_over())),
        None => {
            let (about, name) = about_game(&opened, &timeline, setup);
            (about, name, (setup.mode.recorded_as() == Mode::Versus).then_some("viewer.lone_seat"))
        }
    };
    let can_take_over = obstacle.is_none() && (replay.playable || opened.recording.as_match().is_some());

    let rival =
        opened.player.as_deref().map(|name| format!("&{}={}", replay_link::NAME, js_sys::encode_uri_component(name)));
    let race = |label, seed| {
        let path = replay_link::race(setup.mode, &opened.recording.bytes, seed) + rival.as_deref().unwrap_or_default();
        view! { <a class="button" href=env().home.clone() + &path>{t(label)}</a> }
    };
    let races = (replay.playable && race::can_race(timeline.replay(), setup.mode))
        .then(|| [race("viewer.race", None), race("viewer.race_same", Some(timeline.replay().header().seed))]);
    let take_over = move |_| {
        if let Some(link) = replay.take_over_link(replay.watch.with_untracked(Watch::playable_moment)) {
            replay.leave_for(&link);
        }
    };
    let save = move |_| _ = files::download(&format!("{file_name}.brickfall"), &replay.checked().recording.bytes);
    let shared = Sharing::default();
    let share_board = move |_| {
        replay.watch.update(|watch| watch.set_playing(false));
        shared.offer_board(replay.watch.with_untracked(|watch| board_of(watch.game())));
    };
    let has_fumen = board_of(timeline.seek(0).game()).is_some() && setup.rules.shapes().len() == 7;
    let edit = move |_| {
        if let Some(path) = replay.watch.with_untracked(|watch| puzzle_link::in_editor(watch.game())) {
            replay.leave_for(&(env().home.clone() + &path));
        }
    };
    view! {
        <section class="module about" class:stored=opened.is_stored>
            {about}
            {obstacle.map(|key| view! { <p>{t(key)}</p> })}
            <div class="buttons">
                {can_take_over.then(|| view! { <button class="primary" on:click=take_over>{t("viewer.take_over")}</button> })}
                {races}
                {has_fumen.then(|| view! { <button on:click=edit>{t("boards.open")}</button> })}
            </div>
            <div class="buttons">
                <button on:click=save>{t("viewer.save")}</button>
                <button on:click=move |_| share_link(replay, shared)>{t("viewer.share")}</button>
                {has_fumen.then(|| view! { <button on:click=share_board>{t("viewer.share_board")}</button> })}
            </div>
            <SharedText shared />
        </section>
    }
    .into_any()
}

/// A single game's mode and result, and a name for its file.
fn about_game(opened: &CheckedReplay, timeline: &Timeline, setup: Setup) -> (AnyView, String) {
    let (end, measure) = (timeline.seek(Millis::MAX).game().summary(), setup.measure());
    let (title, value) = match setup.mode.recorded_as() {
        // A seat has no goal to reach: its result is how long it stood.
        Mode::Versus => (t("viewer.versus"), Some(if measure == Ranking::Time { end.time.into() } else { end.score })),
        _ => (t(&format!("mode.{}.title", setup.mode.name())), measure.value(&end)),
    };
    let result = value.map_or_else(|| t("game.not_finished"), |value| format::value(measure, value));
    let facts = [("lines", end.lines), ("bricks", end.bricks), ("faults", timeline.wasted_presses())];
    let facts = facts.map(|(name, count)| fill(&format!("viewer.{name}"), &[("count", &format::number(count.into()))]));
    let about = view! {
        <h2>{title} {opened.player.clone().map(|name| view! { " · " <bdi>{name}</bdi> })}</h2>
        <p class="outcome">{result}</p>
        <p>{facts.join(" · ")}</p>
        {(!timeline.replay().is_finished()).then(|| view! { <p class="error">{t("viewer.unfinished")}</p> })}
    };
    (about.into_any(), format!("{}-{}", setup.mode.name(), value.unwrap_or(end.score)))
}

/// A name for a match's file, from the score of its first seats.
fn match_name(played: &Match) -> String {
    (0..played.entrants().len().min(4)).fold("versus".to_owned(), |name, seat| format!("{name}-{}", played.wins(seat)))
}

/// A game's position as a fumen, if it fits in one.
fn board_of(game: &Game) -> Option<String> {
    fumen::encode(&[fumen::Page::of(game).ok()?]).ok()
}

fn share_link(replay: OpenReplay, shared: Sharing) {
    let opened = replay.checked();
    let path = if opened.is_stored {
        "./".to_owned()
    } else if replay_link::can_carry(&opened.recording.bytes) {
        link(&Route::Viewer) + &replay_link::fragment(&opened.recording.bytes)
    } else {
        return shared.clear(t("viewer.too_long_to_share"));
    };
    let url = dom::absolute(&path);
    let remark = if url.len() > LONG_LINK { t("viewer.long_link") } else { String::new() };
    shared.offer(url, remark);
}
