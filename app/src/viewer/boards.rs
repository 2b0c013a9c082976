//! The way from a game of Zen to the editor.

use brickfall_engine::{Millis, replay::Recorder};
use leptos::prelude::*;

use crate::{
    browser::bus::{self, PageEvent, Part},
    env::env,
    model::{puzzle_link, route::Route, scores::games},
};

/// It shows nothing: the page has the button.
#[component]
pub fn WayToEditor() -> impl IntoView {
    let path = StoredValue::new(None);
    bus::listen(move |event| match event {
        PageEvent::Open(Part::Boards, _) => {
            // The game answers at once, if there is one.
            bus::send(&PageEvent::AskForGame);
            let path = path.write_value().take().unwrap_or_else(|| Route::Editor.path());
            // The editor keeps Zen's options in its query, for the way back.
            let (page, fragment) = path.split_at(path.find('#').unwrap_or(path.len()));
            let options = window().location().search().unwrap_or_default();
            _ = window().location().assign(&[env().home.as_str(), page, &options, fragment].concat());
        }
        PageEvent::Game(replay, clock) => path.set_value(in_editor(&replay, clock)),
        _ => {}
    });
}

fn in_editor(replay: &str, clock: Millis) -> Option<String> {
    puzzle_link::in_editor(Recorder::resume(&games::decode(replay)?, clock).ok()?.game())
}
