//! The page of a room: its lobby, its match and its result.

mod arena;
mod crowd;
mod hud;
mod notices;
mod result;
mod session;
mod talk;
mod ways_out;

use brickfall_engine::Action;
use brickfall_live::protocol::Code;
use leptos::{html, prelude::*};

use self::{arena::Arena, hud::Hud, notices::Notices, session::Session, ways_out::WaysOut};
use super::{
    emotes::EmoteBar,
    lobby::{Lobby, People},
};
use crate::{
    browser::{driver::Driver, reactive::on_mount},
    env::t,
    model::{
        input::control::Control,
        live::controller::{Live, News, Stage},
    },
    widgets::keys::{KeyLabels, KeyList},
};

#[component]
pub fn Room(code: Code) -> impl IntoView {
    let (hud, labels) = (Hud::new(), KeyLabels::default());
    let (root, driver) = (NodeRef::<html::Section>::new(), Driver::<Live>::default());
    on_mount(move || Session::open(code, driver, hud, root));

    let Hud { room, me, delays, .. } = hud;
    let request = Callback::new(move |request| driver.tell(News::Request(request)));
    let reconnect = Callback::new(move |()| driver.tell(News::Reconnect));
    // None while the page is in no room, and otherwise whether a match is under way.
    let in_match = hud.part(|screen| {
        (screen.closed.is_none() && screen.stage != Stage::Outside).then_some(screen.stage == Stage::Match)
    });
    let below = move || match in_match.get() {
        None => ().into_any(),
        Some(false) => view! {
            <Lobby room me delays request reconnect code />
            <EmoteBar request />
        }
        .into_any(),
        Some(true) => view! {
            <div class="room-bar"><EmoteBar request /> <WaysOut hud driver labels /></div>
            <div class="room-modules">
                <People room me delays request reconnect code />
                <Keys labels />
            </div>
        }
        .into_any(),
    };
    let stage = hud.part(|screen| screen.stage);
    view! {
        <div class="room" data-stage=move || stage.get().name()>
            <Notices hud reconnect />
            <Arena hud driver labels root />
            <div class="room-below">{below}</div>
            {hud.talk.view()}
            {hud.speech.view()}
        </div>
    }
}

#[component]
fn Keys(labels: KeyLabels) -> impl IntoView {
    use Action::*;
    let moves = [Left, Clockwise, Anticlockwise, HalfTurn, SoftDrop, HardDrop, Hold].map(Control::Play);
    let controls = [&moves[..], &[Control::Target, Control::FullScreen]].concat();
    view! {
        <section class="module">
            <h2>{t("settings.keyboard_module")}</h2>
            <KeyList labels class="key-list" controls />
        </section>
    }
}
