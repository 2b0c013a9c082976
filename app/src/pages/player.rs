//! One player's bests and recent games.

use leptos::prelude::*;

pub struct Player {
    pub name: String,
}

pub(super) fn title(player: &Player) -> String {
    player.name.clone()
}

pub(super) fn main(player: &Player) -> AnyView {
    view! { <main id="main" class="page"><h1>{title(player)}</h1></main> }.into_any()
}
