//! A match against bots: the player's game, the score, and the rivals.

use leptos::{html, prelude::*};

use super::{
    hud::Hud,
    result::ResultScreen,
    scoreboard::Scoreboard,
    seat::{AttackFigure, Field, Nameplate, Rival},
    session::Session,
    start::{OtherMatches, StartScreen},
};
use crate::{
    board::{Hold, Next},
    browser::{driver::Driver, reactive::on_mount},
    env::{env, t},
    model::{input::control::Control, play::versus::plate, text::counted},
    play::{FigureList, KeyedButton, Lessons, PauseScreen, Surface, Toolbar, TouchPads},
    widgets::{keys::KeyLabels, paragraph::Paragraph},
};

/// Its `children` are the sample bricks of the start screen, and `words` the keys of that screen's title and goal.
#[component]
pub fn Arena(
    children: Children,
    #[prop(default = ["versus.title", "versus.goal"])] words: [&'static str; 2],
) -> impl IntoView {
    let (hud, labels) = (Hud::new(), KeyLabels::default());
    let (root, driver) = (NodeRef::<html::Section>::new(), Driver::default());
    let (controls, status, [mine, ..]) = (driver.controls(), hud.status, hud.seats);
    on_mount(move || Session::open(driver, hud, root));

    let (board, seats) = (mine.board, Memo::new(move |_| hud.plates.read().len()));
    let rivals = move || hud.seats[1..seats.get()].iter().map(|&seat| view! { <Rival seat /> }).collect_view();
    let countdown = move || status.read().countdown.map(|beats| beats.to_string()).unwrap_or_default();
    let hindrance = Signal::derive(move || hud.hindrance());
    let target = Memo::new(move |_| (seats.get() > 2).then(|| status.read().target));
    let score = Signal::derive(move || plate::score(&hud.plates.read()));
    let first_to = move || counted(&env().text, "versus.first_to", mine.plate.read().first_to.into());
    let terms = Memo::new(move |_| vec![first_to()]);
    view! {
        <div class="arena" data-seats=move || seats.get().to_string()>
            <Nameplate seat=mine />
            <Surface class=move || hud.classes() state=move || status.read().state root board controls>
                <Field seat=mine />
                <Hold board />
                <Next board />
                {children()}
                <FigureList figures=hud.figures><AttackFigure seat=mine /></FigureList>
                <Paragraph class="countdown" text=countdown />
                {mine.announcement.view("announcement")}
                <div class="watching" hidden=move || !status.read().is_watching>
                    <KeyedButton controls labels class="" control=Control::Start label="versus.skip" />
                </div>
                <ResultScreen outcome=hud.outcome remark=hud.remark message=hindrance controls labels>
                    <OtherMatches hud driver />
                </ResultScreen>
                <StartScreen hud driver labels words />
                <PauseScreen message=hindrance controls labels />
                <Lessons controls labels />
                <Toolbar controls />
                <TouchPads controls />
                {hud.speech.view()}
            </Surface>
            <div class="beside">
                <Scoreboard score terms clock=hud.clock target controls labels />
                <section class="rivals" aria-label=t("versus.rivals")><div>{rivals}</div></section>
            </div>
        </div>
    }
}
