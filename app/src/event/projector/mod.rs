//! An event on a room's big screen. Once open it runs unattended, even across a restart of the server.

mod join;
mod podium;
mod rows;
mod walls;

use leptos::{ev, prelude::*};

use self::{
    join::Join,
    podium::Finish,
    rows::{Latest, Leaders},
    walls::LiveWalls,
};
use super::{
    bracket::BracketRounds,
    watch::{Pace, Watch},
};
use crate::{
    browser::{
        dom, focus,
        listener::on_window,
        reactive::{on_mount, spawn},
    },
    env::{link, t},
    model::{
        console::Screen,
        event::{EventView, Phase},
        projector::PLACES,
    },
};

#[component]
pub fn Projector(first: EventView, code: String) -> impl IntoView {
    let watch = Watch::at(Pace { places: PLACES, is_eager: true }, first);
    // The podium waits for the server's word: a game may have come in at the last moment.
    let is_final = Memo::new(move |_| watch.view.with(|view| view.event.phase(view.now) == Phase::Final));
    let is_drawn = Memo::new(move |_| watch.view.read().bracket.is_some());
    // A knock-out that ran out of time has nobody to put on the top step.
    let is_undecided =
        Memo::new(move |_| watch.view.read().bracket.as_ref().is_some_and(|drawn| drawn.champion().is_none()));
    let rows = rows::follow(watch);
    on_mount(|| {
        focus::attach();
        keep_awake();
        on_window(ev::visibilitychange, |_| keep_awake());
    });
    let floor = move || match is_final.get() {
        true if !is_undecided.get() => view! { <Finish watch /> }.into_any(),
        _ if is_drawn.get() => view! { <BracketRounds watch is_projected=true /> }.into_any(),
        _ => view! {
            <Leaders watch rows />
            <div class="side"><LiveWalls watch /> <Join watch code=code.clone() /></div>
        }
        .into_any(),
    };
    view! {
        <header>
            <h1><bdi>{watch.words(|view, _, _| view.event.title.clone())}</bdi></h1>
            <p class="mode">{watch.words(|view, _, text| view.event.mode_title(text))}</p>
            <p class="clock" role="timer">{watch.words(|view, now, text| view.event.clock(now, text))}</p>
        </header>
        <div class="floor">{floor}</div>
        <footer>
            <Latest watch rows />
            <div role="status"><p class="warning" hidden=move || !watch.is_cut_off.get()>{t("projector.cut_off")}</p></div>
            <div class="controls">
                <a class="button" href=link(&Screen::Event.route(&watch.id()))>{t("projector.console")}</a>
                <button on:click=|_| focus::toggle()>{t("projector.full_screen")}</button>
            </div>
        </footer>
    }
    .into_any()
}

/// Keeps the screen awake, since nobody touches a projector's computer. A browser grants the lock only over HTTPS or
/// on the server's own computer, and ends it when the tab is hidden.
fn keep_awake() {
    let asked = dom::call_if_present(&window().navigator(), &["wakeLock", "request"], &"screen".into());
    spawn(async { _ = dom::settle(asked).await });
}
