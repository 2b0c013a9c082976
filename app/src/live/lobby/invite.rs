//! The room's code, its link and its QR code.

use brickfall_live::protocol::Code;
use leptos::{html, prelude::*};

use super::Seen;
use crate::{
    browser::{
        dom, files,
        reactive::{effect, on_mount, spawn},
    },
    env::{fill, link, t},
    model::{live::lobby, route::Route},
    widgets::{
        paragraph::Paragraph,
        qr::{Address, QrCode},
    },
};

#[component]
pub(super) fn Invite(seen: Seen, code: Code) -> impl IntoView {
    let (address, said) = (RwSignal::new(Address::default()), RwSignal::new(String::new()));
    on_mount(move || address.set(Address::of(&link(&Route::Room(code.to_string())), &link(&Route::Rooms))));
    let (field, poster) = (NodeRef::<html::Input>::new(), NodeRef::<html::Dialog>::new());
    // Plain HTTP has no clipboard, but the older way copies what is selected.
    let copy = move |_| {
        field.get_untracked().iter().for_each(|field| field.select());
        let is_copied =
            dom::call_if_present(&document(), &["execCommand"], &"copy".into()).is_some_and(|done| done.is_truthy());
        let copied = files::copy(&address.read_untracked().link);
        spawn(
            async move { _ = said.try_set(t(if copied.await || is_copied { "game.copied" } else { "game.selected" })) },
        );
    };
    let close = move || poster.get_untracked().iter().for_each(|poster| poster.close());
    let is_in_match = seen.is_in_match();
    effect(move || {
        if is_in_match.get() {
            close();
        }
    });
    let players = seen.memo(|room, me| lobby::listed(room, true, me).len().to_string());
    view! {
        <section class="sheet invite">
            <div class="invite-head">
                <div>
                    <h2>{t("lobby.code")}</h2>
                    <p class="room-code" translate="no">{code.to_string()}</p>
                    <button aria-haspopup="dialog" on:click=move |_| _ = poster.get_untracked().map(|poster| poster.show_modal())>
                        {t("lobby.enlarge")}
                    </button>
                </div>
                <QrCode address label=t("lobby.qr") />
            </div>
            <div class="entry">
                <input readonly aria-label=t("lobby.link") prop:value=move || address.read().link.clone() node_ref=field />
                <button on:click=copy>{t("lobby.copy")}</button>
                <div role="status"><Paragraph class="remark" text=said /></div>
            </div>
            <OwnComputer address />
            <dialog class="poster" aria-label=t("lobby.invite") node_ref=poster>
                <QrCode address label=t("lobby.qr") />
                <div>
                    <p>{move || fill("lobby.join_at", &[("address", &address.read().hub)])}</p>
                    <b translate="no">{code.to_string()}</b>
                    <p>{move || fill("lobby.players", &[("count", &players.read())])}</p>
                    <OwnComputer address />
                    <button on:click=move |_| close()>{t("lobby.close")}</button>
                </div>
            </dialog>
        </section>
    }
    .into_any()
}

#[component]
fn OwnComputer(address: RwSignal<Address>) -> impl IntoView {
    view! {
        <p class="own-computer" hidden=move || !address.read().is_own_computer>
            <strong>{t("lobby.local")}</strong> " " {t("lobby.local_advice")}
            <code>"brickfall --addr 0.0.0.0:3000"</code>
        </p>
    }
}
