//! The list of public rooms, which is kept fresh while the page is in view.

use brickfall_live::protocol::{Code, Listing};
use leptos::{ev, prelude::*};
use serde::Deserialize;

use crate::{
    browser::{
        clock::{self, Alarm},
        http,
        listener::on_window,
        reactive::{on_mount, spawn},
    },
    env::{env, fill, link, t},
    model::{
        live::{lobby::match_title, name},
        route::Route,
        text::counted,
    },
    widgets::paragraph::Paragraph,
};

/// Milliseconds between an answer and the next request.
const REFRESH: u64 = 4000;

#[derive(Deserialize)]
struct Answer {
    rooms: Vec<Listing>,
}

#[component]
pub(super) fn PublicRooms() -> impl IntoView {
    let (rooms, remark) = (RwSignal::new(Vec::new()), RwSignal::new("hub.loading"));
    on_mount(move || keep_fresh(rooms, remark));
    let remark = Memo::new(move |_| t(remark.get()));
    let codes = move || rooms.read().iter().map(|room| room.code).collect::<Vec<_>>();
    view! {
        <section class="public-rooms">
            <h2>{t("hub.public")}</h2>
            <div role="status"><Paragraph class="remark" text=remark /></div>
            <ul><For each=codes key=|code| *code let:code><PublicRoom code rooms /></For></ul>
        </section>
    }
    .into_any()
}

fn keep_fresh(rooms: RwSignal<Vec<Listing>>, remark: RwSignal<&'static str>) {
    let alarm = Alarm::default();
    let refresh = move || {
        if document().hidden() {
            return;
        }
        spawn(async move {
            let answer = http::get::<Answer>("rooms").await;
            remark.try_set(match &answer {
                Ok(answer) if answer.rooms.is_empty() => "hub.no_rooms",
                Ok(_) => "",
                Err(_) => "hub.list_failed",
            });
            if let Ok(answer) = answer {
                rooms.try_set(answer.rooms);
            }
            alarm.set(Some(clock::tick() + REFRESH));
        });
    };
    alarm.on_ring(refresh);
    on_window(ev::visibilitychange, move |_| refresh());
    refresh();
}

/// Its link stays while its figures change, and so does the keyboard's focus.
#[component]
fn PublicRoom(code: Code, rooms: RwSignal<Vec<Listing>>) -> impl IntoView {
    let room = Memo::new(move |_| rooms.read().iter().find(|room| room.code == code).cloned());
    let inside = |room: Listing| {
        let text = &env().text;
        let watchers = (room.watchers > 0).then(|| counted(text, "hub.watchers", room.watchers as u32));
        let people: Vec<_> = [counted(text, "hub.players", room.players as u32)].into_iter().chain(watchers).collect();
        view! {
            <b>{fill("hub.room_of", &[("name", &name::shown(&room.owner, text))])}</b>
            " "
            <span>{match_title(room.game, room.first_to, text)}</span>
            " "
            <span>{people.join(" · ")}</span>
            " "
            <i class:is-open=!room.is_playing>{t(if room.is_playing { "hub.playing" } else { "hub.open" })}</i>
        }
    };
    view! { <li><a href=link(&Route::Room(code.to_string()))>{move || room.get().map(inside)}</a></li> }
}
