//! Finding a room to close.

use brickfall_live::protocol::Listing;
use leptos::prelude::*;

use super::parts::{self, button, href};
use crate::{
    env::{env, fill, link, t},
    model::{console::Screen, live::name, route::Route, text::counted},
    pages::html::{IntoMarkup, Markup},
};

pub(super) fn list(rooms: &[Listing]) -> Markup {
    view! {
        <form class="module" action=href(Screen::CloseRoom, "")>
            <label for="code">{t("console.room_label")}</label>
            <div class="field">
                <input id="code" name="code" required autocomplete="off" autocapitalize="characters" spellcheck="false" />
                <button class="danger">{t("console.close_room")}</button>
            </div>
        </form>
        {parts::section(t("hub.public"), parts::rows(rooms.iter().map(row).collect(), "console.no_rooms"))}
    }
    .markup()
}

fn row(room: &Listing) -> Markup {
    let (env, code) = (env(), room.code.to_string());
    let title = fill("hub.room_of", &[("name", &name::shown(&room.owner, &env.text))]);
    let players = counted(&env.text, "hub.players", room.players as u32);
    let close = button("button danger", format!("{}?code={code}", href(Screen::CloseRoom, "")), "console.close_room");
    let name = view! { <a href=link(&Route::Room(code.clone()))><bdi>{title}</bdi></a> };
    parts::row(name.markup(), view! { <b>{code}</b> <span>{players}</span> }.markup(), vec![close])
}
