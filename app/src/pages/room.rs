//! `/play/room/CODE/`: a room. The page is the same whether or not the room exists, which its socket finds out.

use brickfall_live::protocol::Code;
use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{env::fill, islands::live::LiveRoom};

/// The tables of the catalogue that the wasm reads on this page alone.
pub(super) const TABLES: [&str; 3] = ["room", "lobby", "emote"];

pub(super) fn title(code: Code) -> String {
    fill("lobby.title", &[("code", &code.to_string())])
}

pub(super) fn main(code: Code) -> Markup {
    view! {
        <main id="main" class="play-page match-page" data-entry="live">
            <h1 class="visually-hidden">{title(code)}</h1>
            <LiveRoom code />
        </main>
    }
    .markup()
}
