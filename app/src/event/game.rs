//! An event's game, between its modules.

use brickfall_engine::Mode;
use leptos::{html, prelude::*};

use super::{
    modules::{Facts, Leaders},
    screens::{ResultScreen, StartScreen},
    session::Session,
    watch::Watch,
};
use crate::{
    board::{Hold, Next, Wall},
    browser::{driver::Driver, reactive::on_mount},
    env::t,
    model::{event::EventView, play::setup::Setup},
    play::{FigureList, Hud, Lessons, PauseScreen, Surface, Toolbar, TouchPads},
    widgets::{
        keys::{AllKeys, KeyLabels},
        paragraph::Paragraph,
    },
};

#[component]
pub fn EventPage(first: EventView) -> impl IntoView {
    let setup = Setup::new(first.event.variant().unwrap_or(Mode::Classic.into()));
    let watch = Watch::new(first);
    view! {
        <Game watch setup />
        <aside class="left" aria-label=t("page.left")>
            <Facts watch />
            <section class="module"><h2>{t("settings.keyboard_module")}</h2> <AllKeys own=&[] /></section>
        </aside>
        <aside class="right" aria-label=t("page.right")><Leaders watch /></aside>
    }
    .into_any()
}

#[component]
fn Game(watch: Watch, setup: Setup) -> impl IntoView {
    let (hud, labels) = (Hud::new(setup), KeyLabels::default());
    let (root, driver) = (NodeRef::<html::Section>::new(), Driver::default());
    let (controls, board, status) = (driver.controls(), hud.board, hud.status);
    let session = Session::new(watch, driver, hud, root);
    on_mount(move || session.open());

    let countdown = move || status.read().countdown.map(|beats| beats.to_string()).unwrap_or_default();
    let last_call = watch.words(|view, now, text| view.event.last_call(now, text));
    let warning = move || if status.read().state.is_running() { last_call.get() } else { String::new() };
    view! {
        <Surface class=move || hud.classes() state=move || status.read().state root board controls>
            <Wall board />
            <Hold board />
            <Next board />
            <FigureList figures=hud.figures />
            <Paragraph class="countdown" text=countdown />
            {hud.announcement.view("announcement")}
            <Paragraph class="unranked" text=warning />
            <ResultScreen session controls labels />
            <StartScreen session controls labels />
            <PauseScreen message=last_call controls labels />
            <Lessons controls labels />
            <Toolbar controls />
            <TouchPads controls />
            {hud.speech.view()}
        </Surface>
    }
    .into_any()
}
