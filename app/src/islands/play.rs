//! What a game needs at once. A mode comes by its id, as props are JSON.

use brickfall_engine::Mode;
use leptos::prelude::*;

use crate::{
    browser::reactive::on_mount,
    env::env,
    model::{api::ScoreRow, env::Host, variant::Variant},
    play::Game,
    scores::{Courier, Listing, MyBest, ScoreList},
    widgets::{keys::AllKeys, notices::Notices},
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
    view! { <AllKeys /> }
}

#[island]
pub fn Best(mode: String) -> impl IntoView {
    view! { <MyBest mode=of_id(&mode) /> }
}

#[island]
pub fn ShortScores(mode: String, listing: Listing, top: Vec<ScoreRow>) -> impl IntoView {
    view! { <ScoreList mode=of_id(&mode) listing top /> }
}

/// Sends what waits in storage, and says what could not be kept.
#[island]
pub fn Upkeep() -> impl IntoView {
    if env().host == Host::Server {
        on_mount(Courier::start);
    }
    view! { <Notices /> }
}
