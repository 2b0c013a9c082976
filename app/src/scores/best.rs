//! The player's best in a mode, as this browser knows it.

use brickfall_engine::Date;
use leptos::{ev, prelude::*};

use crate::{
    browser::{
        bus::{self, PageEvent},
        clock,
        listener::on_window,
        reactive::on_mount,
        storage::{self, store},
    },
    env::{fill, t},
    model::{scores::games::FINISHED, text::format, variant::Variant},
};

/// It is empty until storage has been read. A Daily's best is today's.
#[component]
pub fn MyBest(mode: Variant) -> impl IntoView {
    let (class, words) = (RwSignal::new("my-best"), RwSignal::new(String::new()));
    let load = move || {
        let Some(ranking) = mode.ranking() else { return };
        let today = mode.is_daily().then(|| Date::from_unix_millis(clock::unix()).days());
        let best = store().history(mode).best(ranking, today).first().and_then(|(_, game)| game.value);
        let (some, none) = match today {
            Some(_) => ("scores.best_today", "scores.no_best_today"),
            None => ("scores.best", "scores.no_best"),
        };
        class.set(if best.is_some() { "my-best" } else { "my-best none" });
        words.set(best.map_or_else(|| t(none), |best| fill(some, &[("best", &format::value(ranking, best))])));
    };
    on_mount(move || {
        load();
        storage::watch(FINISHED, move |_| load());
        bus::listen(move |event| {
            if matches!(event, PageEvent::GameStored) {
                load();
            }
        });
        // Back brings a page as it was left, before the game that has been played since.
        on_window(ev::pageshow, move |_| load());
    });
    view! { <p class=move || class.get()>{move || words.get()}</p> }
}
