//! What a game needs at once. A mode comes by its id, as props are JSON.

use brickfall_engine::Mode;
use leptos::prelude::*;

use crate::{
    browser::{
        reactive::{on_mount, spawn},
        storage::store,
    },
    model::{api::ScoreRow, input::control::Control, variant::Variant},
    play::Game,
    scores::{self, Listing, MyBest, ScoreList, sync_games},
    widgets::keys::AllKeys,
};

fn of_id(mode: &str) -> Variant {
    Variant::from_id(mode).unwrap_or(Mode::Classic.into())
}

#[island]
pub fn Play(mode: String, children: Children) -> impl IntoView {
    view! { <Game mode=of_id(&mode) children /> }
}

#[island]
pub fn Keys() -> impl IntoView {
    view! { <AllKeys own=&[Control::Undo, Control::Hint] /> }
}

/// On a card. A mode that this browser has no games of may have been played on another device.
#[island]
pub fn Best(mode: String) -> impl IntoView {
    let mode = of_id(&mode);
    on_mount(move || {
        if store().history(mode).latest().is_empty() {
            spawn(async move { _ = sync_games(mode).await });
        }
    });
    view! { <MyBest mode /> }
}

#[island]
pub fn ShortScores(mode: String, listing: Listing, top: Vec<ScoreRow>) -> impl IntoView {
    view! { <ScoreList mode=of_id(&mode) listing top /> }
}

#[island]
pub fn Upkeep() -> impl IntoView {
    view! { <scores::Upkeep /> }
}
