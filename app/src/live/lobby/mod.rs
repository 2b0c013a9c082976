//! A room between matches, and its people during one.
//!
//! Each change of the room brings a whole new view of it. All that is shown derives from that through memos, so
//! elements stay where they are and keep the keyboard's focus.

mod invite;
mod members;
mod own;
mod owner;
mod question;

use brickfall_live::protocol::{Code, MemberId, Request, RoomView};
use leptos::prelude::*;

use self::{
    invite::Invite,
    members::Members,
    own::{GuestName, OwnPart},
    owner::{OwnerControls, Stop},
};
use crate::{env::t, model::live::lobby};

/// The room as this page's member sees it, and their way to ask it for something.
#[derive(Clone, Copy)]
struct Seen {
    room: Signal<Option<RoomView>>,
    me: Signal<Option<MemberId>>,
    request: Callback<Request>,
}

impl Seen {
    /// Something that follows from the room and the member. Until the room is known it is the default.
    fn memo<T>(self, read: impl Fn(&RoomView, Option<MemberId>) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| {
            self.room.with(|room| room.as_ref().map(|room| read(room, self.me.get()))).unwrap_or_default()
        })
    }

    fn is_owner(self) -> Memo<bool> {
        self.memo(|room, me| me.is_some() && room.owner == me)
    }

    fn is_in_match(self) -> Memo<bool> {
        self.memo(|room, _| lobby::is_in_match(room))
    }

    /// A quick match's room is for its two players, and has no invitation.
    fn is_open(self) -> Memo<bool> {
        self.memo(|room, _| !room.is_quick)
    }
}

/// `reconnect` runs when the member has a new name, which a room learns only from a new socket.
#[component]
pub fn Lobby(
    #[prop(into)] room: Signal<Option<RoomView>>,
    #[prop(into)] me: Signal<Option<MemberId>>,
    #[prop(into)] delays: Signal<Vec<(MemberId, u16)>>,
    request: Callback<Request>,
    reconnect: Callback<()>,
    code: Code,
) -> impl IntoView {
    let seen = Seen { room, me, request };
    let (is_open, is_owner) = (seen.is_open(), seen.is_owner());
    view! {
        <div class="lobby" hidden=move || room.read().is_none()>
            <OwnPart seen reconnect />
            <div class="lobby-columns">
                <Show when=move || is_open.get()><Invite seen code /></Show>
                <div class="lobby-main">
                    <Show when=move || is_owner.get()><OwnerControls seen /></Show>
                    <section class="sheet"><Members seen delays /></section>
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// During a match: who is there, the code for whoever comes late, and the owner's ways to step in.
#[component]
pub fn People(
    #[prop(into)] room: Signal<Option<RoomView>>,
    #[prop(into)] me: Signal<Option<MemberId>>,
    #[prop(into)] delays: Signal<Vec<(MemberId, u16)>>,
    request: Callback<Request>,
    reconnect: Callback<()>,
    code: Code,
) -> impl IntoView {
    let seen = Seen { room, me, request };
    let is_open = seen.is_open();
    view! {
        <section class="sheet people" hidden=move || room.read().is_none()>
            <div class="people-head" hidden=move || !is_open.get()>
                <p>{t("lobby.code")} " " <b translate="no">{code.to_string()}</b></p>
                <Stop seen />
            </div>
            <Members seen delays />
            <GuestName seen reconnect />
        </section>
    }
    .into_any()
}
