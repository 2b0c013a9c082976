//! Live play. Each page's island has the upkeep too, so that it needs no second entry.

use brickfall_live::protocol::Code;
use leptos::prelude::*;

use crate::{
    live::{hub::Hub, quick::Quick, room::Room},
    scores::Upkeep,
    versus::Arena,
};

#[island]
pub fn LiveHub() -> impl IntoView {
    view! { <Hub /> <Upkeep /> }
}

#[island]
pub fn QuickMatch(children: Children) -> impl IntoView {
    view! { <Quick /> <Arena children words=["quick.bot_title", "quick.bot_goal"] /> <Upkeep /> }
}

#[island]
pub fn LiveRoom(code: Code) -> impl IntoView {
    view! { <Room code /> <Upkeep /> }
}
