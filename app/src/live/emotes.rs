//! A button for each thing that a player can say.

use brickfall_live::protocol::{Emote, Request};
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::{
    env::{env, t},
    model::live::emote,
    widgets::buttons::return_focus,
};

#[component]
pub fn EmoteBar(request: Callback<Request>) -> impl IntoView {
    let button = |said| {
        let say = move |event: MouseEvent| {
            return_focus(&event);
            request.run(Request::Emote(said));
        };
        view! { <button on:click=say>{emote::shown(said, &env().text)}</button> }
    };
    view! { <div class="emote-bar" role="group" aria-label=t("emote.label")>{Emote::ALL.map(button)}</div> }.into_any()
}
