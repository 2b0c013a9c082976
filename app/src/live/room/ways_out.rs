//! Giving up a round, and leaving a match. Each asks first, in the page: a browser's own question would stop the game.

use brickfall_live::protocol::Request;
use leptos::{ev, html, prelude::*};

use super::hud::Hud;
use crate::{
    browser::{
        bus::{self, PageEvent},
        driver::Driver,
        focus,
        listener::on_window,
        reactive::{effect, soon},
    },
    env::t,
    model::{
        input::control::Control,
        live::controller::{Live, News},
        play::controller::Message,
    },
    widgets::keys::{KeyLabels, KeysOf},
};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    GiveUp,
    Leave,
}

#[component]
pub(super) fn WaysOut(hud: Hud, driver: Driver<Live>, labels: KeyLabels) -> impl IntoView {
    let (is_following, is_at_stake) = (hud.part(|screen| screen.is_following), hud.part(|screen| screen.is_at_stake));
    on_window(ev::beforeunload, move |event| {
        if is_at_stake.get_untracked() {
            event.prevent_default();
        }
    });

    let (chosen, stay) = (RwSignal::new(None), NodeRef::<html::Button>::new());
    // A question does not outlast the game that it was asked in.
    effect(move || {
        is_following.track();
        chosen.set(None);
    });
    let ask = move |way| {
        chosen.set(Some(way));
        soon(move || stay.try_get_untracked().flatten().iter().for_each(|stay| focus::give_to(stay)));
    };
    let answer = move |goes: bool| {
        let way = chosen.get_untracked().filter(|_| goes);
        chosen.set(None);
        bus::send(&PageEvent::FocusGame);
        match way {
            Some(Way::GiveUp) => driver.send(Message::Tap(Control::End)),
            Some(Way::Leave) => driver.tell(News::Request(Request::Leave)),
            None => {}
        }
    };
    let question = move || match chosen.get() {
        Some(Way::GiveUp) => t("room.ask_give_up"),
        _ if is_at_stake.get() => t("room.ask_leave_rated"),
        _ => t("room.ask_leave"),
    };
    let verb = move || t(if chosen.get() == Some(Way::GiveUp) { "room.give_up" } else { "room.leave" });
    // The buttons keep their keys, or Space and Enter would go to the game.
    view! {
        <div class="ways-out" data-takes-keys="" hidden=move || chosen.get().is_some()>
            <button class="give-up" hidden=move || is_following.get() on:click=move |_| ask(Way::GiveUp)>
                {t("room.give_up")}
                <span aria-hidden="true"><KeysOf labels control=Control::End /></span>
            </button>
            <button class="leave" on:click=move |_| ask(Way::Leave)>{t("room.leave")}</button>
        </div>
        <div class="ways-out" data-takes-keys="" role="group" aria-label=question hidden=move || chosen.get().is_none()>
            <p>{question}</p>
            <button node_ref=stay on:click=move |_| answer(false)>{t("room.stay")}</button>
            <button class="primary" on:click=move |_| answer(true)>{verb}</button>
        </div>
    }
}
