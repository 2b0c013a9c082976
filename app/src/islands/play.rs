//! What a game needs at once. These islands take no props, since reading those would bring
//! `serde_json`'s parser into the wasm.

use brickfall_engine::Mode;
use leptos::prelude::*;

use crate::{browser::dom, env::env, model::setup::Setup, play::GameView, scores::table};

/// The page's game. `children` are its buttons and screens.
#[island]
pub fn Play(children: Children) -> impl IntoView {
    let mode = env().mode.as_deref().and_then(Mode::named).unwrap_or(Mode::Classic);
    view! { <GameView setup=Setup::new(mode) children=children /> }
}

/// Wakes the page's short lists of games.
#[island]
pub fn ScoreLists() -> impl IntoView {
    dom::after_hydration(table::attach);
}
