//! What a game needs at once.

use brickfall_engine::Mode;
use leptos::prelude::*;

use crate::{
    model::{api::ScoreRow, setup::Setup},
    play::GameView,
    scores::table::{Listing, ScoreTable},
};

fn named(mode: &str) -> Mode {
    Mode::named(mode).unwrap_or(Mode::Classic)
}

/// `children` are the game's [`Controls`](crate::play::Controls).
#[island]
pub fn Play(mode: String, children: Children) -> impl IntoView {
    view! { <GameView setup=Setup::new(named(&mode)) children=children /> }
}

#[island]
pub fn ScoreList(mode: String, listing: Listing, top: Vec<ScoreRow>) -> impl IntoView {
    view! { <ScoreTable mode=named(&mode) listing top /> }
}
