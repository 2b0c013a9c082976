//! What the room waits for, and what each member can do about it.

use brickfall_live::protocol::{Name, Request};
use leptos::{html, prelude::*};

use super::Seen;
use crate::{
    browser::{
        bus::{self, PageEvent},
        focus,
    },
    env::{env, fill, t},
    live::{go_to, naming::GuestNameForm},
    model::{
        live::{lobby, name},
        route::Route,
    },
    widgets::paragraph::Paragraph,
};

#[component]
pub(super) fn OwnPart(seen: Seen, reconnect: Callback<()>) -> impl IntoView {
    let terms = seen.memo(|room, _| lobby::terms(room, &env().text));
    let waits_for = seen.memo(|room, me| lobby::waits_for(room, me, &env().text));
    let plays = seen.memo(|room, me| lobby::member(room, me).is_some_and(|member| member.plays));
    let is_ready = seen.memo(|room, me| lobby::member(room, me).is_some_and(|member| member.is_ready));
    let (has_free_seat, is_open) = (seen.memo(|room, _| lobby::has_free_seat(room)), seen.is_open());
    let watching = Memo::new(move |_| match (plays.get(), has_free_seat.get() || !is_open.get()) {
        (true, _) => String::new(),
        (false, true) => t("lobby.watching"),
        (false, false) => t("lobby.seats_taken"),
    });
    let (event, is_decided) = (seen.memo(|room, _| room.event.clone()), seen.memo(|room, _| room.is_decided()));
    let leave = move |_| {
        seen.request.run(Request::Leave);
        go_to(&event.get_untracked().map_or(Route::Rooms, Route::Event));
    };
    view! {
        <section class="sheet own-part">
            <div class="waits">
                <h2>{move || terms.get()}</h2>
                <div role="status"><p class="waits-for">{move || waits_for.get()}</p><Paragraph class="remark" text=watching /></div>
            </div>
            <div class="own-buttons">
                <button
                    class="ready"
                    hidden=move || !plays.get() || is_decided.get()
                    aria-pressed=move || is_ready.get().to_string()
                    on:click=move |_| seen.request.run(Request::Ready(!is_ready.get_untracked()))
                >
                    {t("lobby.ready")}
                </button>
                <button hidden=move || !is_open.get() on:click=move |_| seen.request.run(Request::Watch(plays.get_untracked()))>
                    {move || t(if plays.get() { "lobby.watch" } else { "lobby.play" })}
                </button>
                <button on:click=leave>{t("lobby.leave")}</button>
            </div>
            <GuestName seen reconnect />
        </section>
    }
    .into_any()
}

/// Shown to a guest alone.
#[component]
pub(super) fn GuestName(seen: Seen, reconnect: Callback<()>) -> impl IntoView {
    let made_up = seen.memo(|room, me| {
        let guest = lobby::member(room, me).filter(|member| matches!(member.name, Name::Guest(_)));
        guest.map(|guest| fill("lobby.guest", &[("name", &name::shown(&guest.name, &env().text))]))
    });
    bus::listen(move |event| {
        if let PageEvent::Named(_) = event {
            reconnect.run(());
        }
    });
    // The form is about to go. Its place stays, so that the next Tab goes on from there.
    let place = NodeRef::<html::Div>::new();
    let saved = Callback::new(move |()| place.get_untracked().iter().for_each(|place| focus::give_to(place)));
    view! {
        <div class="guest-place" tabindex="-1" node_ref=place>
            <div class="guest" hidden=move || made_up.read().is_none()>
                <p>{move || made_up.get().unwrap_or_default()}</p>
                <GuestNameForm saved />
            </div>
        </div>
    }
    .into_any()
}
