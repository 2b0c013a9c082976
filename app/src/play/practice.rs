//! A game's ties to the coach, to the replay that it takes over, and to the islands that load on demand.

use brickfall_engine::{Mode, replay::Recorder};
use leptos::prelude::window;

use super::screen::MESSAGE;
use crate::{
    browser::{dom, driver::Driver, thinker::Thinker},
    env::t,
    model::{advice::Place, controller::Message, games, link},
};

/// While `<html>` has this `data-` attribute, the game sends [`TICK`] whenever its figures change.
pub const RIVAL: &str = "rival";
pub const TICK: &str = "brickfall:tick";
/// The game answers this event with [`GAME`], whose detail is its clock, a space, and its replay in base64.
pub const ASK_FOR_GAME: &str = "brickfall:ask";
pub const GAME: &str = "brickfall:game";

/// The moment of a replay that the page's link starts from.
pub(super) fn origin(mode: Mode) -> Option<Recorder> {
    link::moment(&dom::fragment(link::REPLAY)?, dom::fragment(link::AT), mode)
}

pub(super) fn attach(driver: &'static Driver, origin: Option<Recorder>) {
    let linked = || (dom::fragment(link::REPLAY), dom::fragment(link::AT));
    let opened = linked();
    match origin {
        Some(origin) => {
            dom::set_text(".game .goal", &t("game.taken_over"));
            driver.send(Message::TakeOver(Box::new(origin)));
        }
        None if opened.0.is_some() => dom::set_text(MESSAGE, &t("game.bad_link")),
        None => {}
    }
    // A link to another moment loads no new page by itself. One to `#options` must not.
    dom::listen(&window(), "hashchange", move |_: web_sys::Event| {
        if linked().0.is_some() && linked() != opened {
            _ = window().location().reload();
        }
    });
    dom::on(ASK_FOR_GAME, |_| {
        if let Some((replay, clock)) = snapshot(driver) {
            dom::dispatch(GAME, &format!("{clock} {}", games::encode(&replay)));
        }
    });
}

pub(super) fn coach(driver: &'static Driver) -> &'static Thinker {
    Thinker::new(|question, answer| {
        driver.send(Message::Hint(question, answer.and_then(|answer| answer.parse().ok()).map(Place)));
    })
}

pub(super) fn ask(driver: &Driver, coach: &'static Thinker, question: u32) {
    if let Some((replay, clock)) = snapshot(driver) {
        coach.ask(question, "hint", &replay, clock);
    }
}

fn snapshot(driver: &Driver) -> Option<(Vec<u8>, u32)> {
    driver.controller().recorder().map(|recorder| (recorder.to_bytes(), recorder.game().now()))
}
