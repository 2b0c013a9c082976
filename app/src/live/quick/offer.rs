//! Calls the player to a rival. The dialog takes the keyboard's focus, which pauses the match against bots.

use leptos::{html, prelude::*};
use web_sys::{Element, Event, KeyboardEvent};

use crate::{
    browser::{
        call::Call,
        clock, layout, preferences,
        reactive::{effect, on_mount, soon},
    },
    env::{fill, t},
    live::follow,
    model::{
        input::control::Device,
        live::{
            name,
            queue::{self, Offer, Queue},
        },
    },
};

/// `passed` runs when an offer has gone without being accepted.
#[component]
pub(super) fn OfferDialog(queue: RwSignal<Queue>, now: RwSignal<u64>, passed: Callback<()>) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let offer = Memo::new(move |_| if let Queue::Called(offer) = queue.get() { Some(offer) } else { None });
    let key = RwSignal::new(None);
    preferences::watch(move |settings| key.set(queue::accept_key(&settings.controls(Device::Keyboard))));
    let is_offered = Memo::new(move |_| offer.read().is_some());
    follow(dialog, is_offered);
    on_mount(move || {
        let call = Call::attach();
        effect(move || if is_offered.get() { call.ring(&t("quick.found")) } else { call.end() });
    });

    let accept = move || queue.update(|queue| queue.accept(clock::tick()));
    let on_key = move |event: KeyboardEvent| {
        let is_plain = !(event.repeat() || event.ctrl_key() || event.alt_key() || event.meta_key());
        if is_plain && key.get_untracked() == Some(event.code().as_str()) {
            accept();
        }
        // The keys of the game that was interrupted would scroll the page.
        let is_on_heading = event_target::<Element>(&event).id() == "found";
        if is_on_heading && (event.code() == "Space" || event.code().starts_with("Arrow")) {
            event.prevent_default();
        }
    };
    let closed = move |_| {
        queue.update(Queue::decline);
        soon(move || passed.run(()));
    };
    // A finger that was on its way to the game, or an Esc that was to pause it, must not answer.
    let is_early = move || offer.read_untracked().as_ref().is_some_and(|offer| offer.is_early(clock::tick()));
    let cancel = move |event: Event| {
        if is_early() {
            event.prevent_default();
        }
    };
    let decline = move || dialog.get_untracked().iter().for_each(|dialog| dialog.close());
    let shown = move |words: fn(&Offer, u64) -> String| {
        move || offer.read().as_ref().map(|offer| words(offer, now.get())).unwrap_or_default()
    };
    let rating = shown(|offer, _| fill("quick.rating", &[("rating", &name::rating(offer.rating))]));
    let left = shown(|offer, now| fill("quick.left", &[("count", &offer.seconds_left(now).to_string())]));
    let hint =
        move || key.get().map(|key| fill("quick.accept_key", &[("key", &layout::label(key))])).unwrap_or_default();
    view! {
        <dialog class="question rival-found" role="alertdialog" aria-labelledby="found" aria-describedby="found-rival found-key" node_ref=dialog on:keydown=on_key on:cancel=cancel on:close=closed>
            // The focus begins on no button, as Space and Enter are keys of the game.
            <h2 id="found" tabindex="-1" autofocus>{t("quick.found")}</h2>
            <p id="found-rival"><b><bdi>{shown(|offer, _| offer.rival.clone())}</bdi></b> " " <span>{rating}</span></p>
            <p role="timer">{left}</p>
            <div class="answers">
                <button class="primary" on:click=move |_| if !is_early() { accept() }>{t("quick.accept")}</button>
                <button on:click=move |_| if !is_early() { decline() }>{t("quick.decline")}</button>
            </div>
            <p id="found-key" class="remark">{hint}</p>
        </dialog>
    }
    .into_any()
}
