//! The way into the event: its address, its code and its QR code.

use leptos::prelude::*;

use crate::{
    browser::reactive::on_mount,
    env::{env, fill, link, t},
    event::watch::Watch,
    model::{event::invitation, route::Route, text::format},
    widgets::qr::{Address, QrCode},
};

#[component]
pub(super) fn Join(watch: Watch, code: String) -> impl IntoView {
    let (address, invitation) = (RwSignal::new(Address::default()), invitation(&watch.id(), &code));
    on_mount(move || address.set(Address::of(&(env().home.clone() + &invitation), &link(&Route::Events))));
    let is_closed = Memo::new(move |_| !watch.view.read().event.takes_entries(watch.now.get()));
    let players = move || fill("standings.players", &[("count", &format::number(watch.view.read().entrants.into()))]);
    view! {
        <section class="join">
            <div class="scan" hidden=is_closed><QrCode address label=t("projector.qr") /></div>
            <div>
                <div hidden=is_closed>
                    <p>{t("projector.join_at")} " " <strong>{move || address.read().hub.clone()}</strong></p>
                    <p class="code" translate="no">{code}</p>
                </div>
                <h2 hidden=move || !is_closed.get()>{t("projector.entry_closed")}</h2>
                <p class="players">{players}</p>
                <p class="warning" hidden=move || is_closed.get() || !address.read().is_own_computer>{t("projector.local")}</p>
            </div>
        </section>
    }
    .into_any()
}
