//! A playable game.

use leptos::{html, prelude::*};

use super::{
    figures::FigureList,
    hud::Hud,
    lessons::Lessons,
    result::{ResultScreen, Results},
    screens::{PauseScreen, StartScreen},
    session::Session,
    surface::Surface,
    tools::Toolbar,
    touch::TouchPads,
};
use crate::{
    board::{Hold, Next, Wall},
    browser::{driver::Driver, reactive::on_mount},
    env::env,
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

    let countdown = move || status.read().countdown.map(|beats| beats.to_string()).unwrap_or_default();
    let advice = move || status.read().advice.as_ref().map(|advice| advice.words(&env().text)).unwrap_or_default();
    view! {
        <Surface class=move || hud.classes() state=move || status.read().state root board controls>
            <Wall board />
            <Hold board />
            <Next board />
            {children()}
            <FigureList figures=hud.figures />
            <Paragraph class="countdown" text=countdown />
            {hud.announcement.view("announcement")}
            <Paragraph class="advice" text=advice />
            <Paragraph class="unranked" text=move || hud.caveat() />
            <ResultScreen results controls />
            <StartScreen hud controls labels />
            <PauseScreen message=move || hud.lateness() controls labels />
            <Lessons controls labels />
            <Toolbar controls />
            <TouchPads controls />
            {hud.speech.view()}
        </Surface>
    }
}
