//! A playable game.

use leptos::{html, prelude::*};
use web_sys::{Event, PointerEvent};

use super::{
    figures::FigureList,
    hud::Hud,
    lessons::Lessons,
    result::{ResultScreen, Results},
    screens::{PauseScreen, StartScreen},
    session::Session,
    tools::Toolbar,
    touch::TouchPads,
};
use crate::{
    board::{Hold, Next, Wall},
    browser::{driver::Driver, gestures::Gestures, reactive::on_mount},
    env::{env, t},
    model::{play::setup::Setup, variant::Variant},
    widgets::{keys::KeyLabels, paragraph::Paragraph},
};

/// A game of `mode`, as the page's address may vary it. Its `children` are the sample bricks of the start screen.
#[component]
pub fn Game(mode: Variant, children: Children) -> impl IntoView {
    let (hud, results, labels) = (Hud::new(Setup::new(mode)), Results::new(), KeyLabels::default());
    let (root, driver) = (NodeRef::<html::Section>::new(), Driver::default());
    let (controls, board, status) = (driver.controls(), hud.board, hud.status);
    on_mount(move || Session::open(mode, driver, hud, results, root));

    let gestures = Gestures::new(controls);
    let touch_wall = move |event: PointerEvent| {
        if let Some(well) = board.well.get_untracked().filter(|well| well.contains(Some(&event_target(&event)))) {
            gestures.down(&event, &well.get_bounding_client_rect(), hud.setup.get_untracked().rules.options().columns);
        }
    };
    // A long press would open a menu. And Chrome would take a flick for a scroll that is still
    // gliding, so that the next tap only stops it.
    let keep_from_browser = move |event: &Event| {
        if event.cancelable() && controls.is_running() {
            event.prevent_default();
        }
    };
    let countdown = move || status.read().countdown.map(|beats| beats.to_string()).unwrap_or_default();
    let advice = move || status.read().advice.as_ref().map(|advice| advice.words(&env().text)).unwrap_or_default();
    view! {
        <section
            class=move || hud.classes()
            data-state=move || status.read().state.name()
            tabindex="-1"
            aria-label=t("game.label")
            node_ref=root
            on:pointerdown=touch_wall
            on:pointermove=move |event| gestures.moved(&event)
            on:pointerup=move |event| gestures.up(&event)
            on:pointercancel=move |event| gestures.cancel(&event)
            on:touchmove=move |event| keep_from_browser(&event)
            on:contextmenu=move |event| keep_from_browser(&event)
        >
            <Wall board />
            <Hold board />
            <Next board />
            {children()}
            <FigureList figures=hud.figures />
            <Paragraph class="countdown" text=countdown />
            <p class="announcement" aria-hidden="true" node_ref=hud.announcer>{move || hud.announcement.get()}</p>
            <Paragraph class="advice" text=advice />
            <Paragraph class="unranked" text=move || hud.caveat() />
            <ResultScreen results controls />
            <StartScreen hud controls labels />
            <PauseScreen hud controls labels />
            <Lessons controls labels />
            <Toolbar controls />
            <TouchPads controls />
            <p class="visually-hidden" role="status">{move || hud.spoken.get()}</p>
        </section>
    }
}
