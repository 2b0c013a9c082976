//! What the page says of its connection, and of the time in which to confirm.

use brickfall_live::protocol::Reason;
use leptos::prelude::*;

use super::hud::Hud;
use crate::{
    browser::dom,
    env::{link, t},
    model::{
        live::{controller::Stage, reason},
        route::Route,
    },
    widgets::paragraph::Paragraph,
};

#[component]
pub(super) fn Notices(hud: Hud, reconnect: Callback<()>) -> impl IntoView {
    let (trouble, deadline) = (hud.part(|screen| screen.trouble.clone()), hud.part(|screen| screen.deadline.clone()));
    let closed = hud.part(|screen| screen.closed);
    let event = hud.part(|screen| screen.event.clone());
    let is_joining = hud.part(|screen| screen.stage == Stage::Outside && screen.closed.is_none());
    view! {
        <div role="status"><Paragraph class="room-trouble" text=trouble /></div>
        <div role="timer"><Paragraph class="room-deadline" text=deadline /></div>
        <div class="room-joining" hidden=move || !is_joining.get()>
            <p>{t("room.joining")}</p>
            <p class="needs-script">{t("game.needs_script")}</p>
        </div>
        <div role="alert">{move || closed.get().map(|reason| view! { <Closed reason reconnect event=event.get() /> })}</div>
    }
}

/// Why the socket was closed, and the way on.
#[component]
fn Closed(reason: Reason, reconnect: Callback<()>, event: Option<String>) -> impl IntoView {
    let way_on = match reason {
        Reason::OtherTab => Some(
            view! { <button class="primary" on:click=move |_| reconnect.run(())>{t("room.play_here")}</button> }
                .into_any(),
        ),
        Reason::Outdated => {
            let reload = |_| _ = window().location().reload();
            Some(view! { <button class="primary" on:click=reload>{t("room.reload")}</button> }.into_any())
        }
        Reason::Unconfirmed => {
            Some(view! { <a class="button primary" href=link(&Route::Quick)>{t("room.queue_again")}</a> }.into_any())
        }
        // The queue sends a player back to their match.
        Reason::Playing => {
            Some(view! { <a class="button primary" href=link(&Route::Quick)>{t("room.to_match")}</a> }.into_any())
        }
        _ => None,
    };
    let class = if way_on.is_some() { "button" } else { "button primary" };
    let event = event.or_else(|| dom::fragment("event"));
    let why = if event.is_some() && matches!(reason, Reason::Closed | Reason::NoRoom) {
        "closed.bout"
    } else {
        reason::key(reason)
    };
    let (back, label) = event.map_or((Route::Rooms, "room.to_rooms"), |id| (Route::Event(id), "room.to_bracket"));
    view! {
        <section class="room-closed">
            <p>{t(why)}</p>
            <div>{way_on} <a class=class href=link(&back)>{t(label)}</a></div>
        </section>
    }
}
