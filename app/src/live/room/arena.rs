//! A live round: the large wall, the score, and the others.

use brickfall_engine::Action;
use leptos::{html, prelude::*};

use super::{crowd::CrowdView, hud::Hud, result::ResultScreen};
use crate::{
    board::{Hold, Next},
    browser::driver::Driver,
    env::{fill, t},
    model::{
        input::control::Control,
        live::{
            controller::{Live, News, Stage},
            screen::Screen,
        },
        play::controller::State,
    },
    play::{FigureList, Lessons, Surface, Toolbar, TouchPads},
    versus::{
        scoreboard::Scoreboard,
        seat::{AttackFigure, Field, Nameplate, Rival, Seat},
    },
    widgets::{
        buttons::return_focus,
        keys::{KeyLabels, KeysOf},
        paragraph::Paragraph,
    },
};

#[component]
pub(super) fn Arena(hud: Hud, driver: Driver<Live>, labels: KeyLabels, root: NodeRef<html::Section>) -> impl IntoView {
    let (controls, large, board) = (driver.controls(), hud.seats[0], hud.seats[0].board);
    let (state, is_following) = (hud.part(|screen| screen.state), hud.part(|screen| screen.is_following));
    let is_hidden = hud.part(|screen| matches!(screen.stage, Stage::Outside | Stage::Lobby));
    let is_race = hud.part(|screen| screen.game.is_some_and(|game| game.is_race()));
    let is_last_minute = hud.part(|screen| screen.is_last_minute);
    // None for a crowd.
    let tables = hud.part(|screen| (!screen.has_crowd()).then_some(screen.plates.len().max(2)));

    let follow = Callback::new(move |seat| driver.tell(News::Follow(seat)));
    let rival = move |place: usize| {
        let (seat, emote) = (hud.seats[place], hud.emotes[place]);
        view! { <Rival seat>{emote.view("emote")} <Follow seat is_following follow /></Rival> }
    };
    let others = move || match tables.get() {
        Some(tables) => view! { <div>{(1..tables).map(rival).collect_view()}</div> }.into_any(),
        None => view! { <CrowdView hud is_following follow /> }.into_any(),
    };
    let (score, terms) = (hud.part(|screen| screen.score.clone()), hud.part(|screen| screen.terms.clone()));
    let (clock, target) = (hud.part(|screen| screen.clock.clone()), hud.part(|screen| screen.target));
    let (countdown, emote) = (hud.part(|screen| screen.countdown.clone()), hud.emotes[0]);
    let delay = Memo::new(move |_| large.plate.read().short_detail.clone());
    view! {
        <div
            class="arena"
            class:is-following=move || is_following.get()
            class:is-racing=move || is_race.get()
            class:is-last-minute=move || is_last_minute.get()
            data-seats=move || tables.get().map_or("many".to_owned(), |tables| tables.to_string())
            hidden=move || is_hidden.get()
        >
            <Nameplate seat=large />
            <Surface class=move || hud.classes() state=move || state.get() root board controls>
                <Field seat=large children=Some(Box::new(move || emote.view("emote").into_any())) />
                <Hold board />
                <Next board />
                <FigureList figures=hud.figures><AttackFigure seat=large /></FigureList>
                <Paragraph class="countdown" text=countdown />
                {large.announcement.view("announcement")}
                <Note hud labels />
                <ResultScreen hud driver labels />
                <Lessons controls labels />
                <Toolbar controls />
                <TouchPads controls />
            </Surface>
            <div class="beside">
                <Scoreboard score terms clock target controls labels>
                    <Paragraph class="own-delay" text=delay />
                </Scoreboard>
                <section class="rivals" aria-label=t("versus.rivals")>{others}</section>
            </div>
        </div>
    }
    .into_any()
}

/// It lies over a rival's wall while the player has no game.
#[component]
fn Follow(seat: Seat, is_following: Memo<bool>, follow: Callback<usize>) -> impl IntoView {
    let name = move || fill("room.follow", &[("name", &seat.plate.read().name)]);
    let click = move |event| {
        return_focus(&event);
        follow.run(seat.plate.read_untracked().seat);
    };
    view! { <button class="follow" aria-label=name hidden=move || !is_following.get() on:click=click></button> }
}

/// Over the large wall: why the player has no game, and whose wall this is.
#[component]
fn Note(hud: Hud, labels: KeyLabels) -> impl IntoView {
    let note = hud.part(|screen| screen.note.clone());
    let followed = hud.part(Screen::followed_name);
    let is_playing = hud.part(|screen| screen.state == State::Playing);
    view! {
        <div class="note" hidden=move || note.read().is_empty()>
            <p><b>{move || note.get()}</b></p>
            <Paragraph class="followed" text=move || followed.get().map(|name| fill("room.following", &[("name", &name)])).unwrap_or_default() />
            <p class="follow-keys" hidden=move || !is_playing.get()>
                {[Action::Left, Action::Right].map(|action| view! { <KeysOf labels control=Control::Play(action) /> })}
                " "
                {t("room.follow_another")}
            </p>
        </div>
    }
}
