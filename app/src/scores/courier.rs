//! Sends the games and the name that wait in storage, and keeps trying until the server answers.

use leptos::{ev, prelude::*};

use super::sync;
use crate::{
    browser::{
        bus::{self, Notice, PageEvent},
        clock::{self, Alarm},
        http,
        listener::on_window,
        notice,
        reactive::spawn,
        storage::store,
    },
    env::env,
    model::{
        api::{Me, Standing},
        failure::Failure,
        scores::outbox::{Outbox, Parcel},
    },
};

#[derive(Clone, Copy)]
pub struct Courier {
    outbox: StoredValue<Outbox>,
    retry: Alarm,
}

impl Courier {
    /// It works until the current owner ends.
    pub fn start() {
        let courier = Self { outbox: StoredValue::new(Outbox::new(store())), retry: Alarm::default() };
        courier.retry.on_ring(move || courier.send());
        on_window(ev::online, move |_| courier.send());
        bus::listen(move |event| match event {
            PageEvent::GameStored | PageEvent::NameStored => courier.send(),
            PageEvent::Named(_) => {
                store().set_unsent_name(None);
                notice::set(Notice::Name, false);
            }
            _ => {}
        });
        spawn(async move {
            // Before anything is sent, which would make a new player of a deleted one's games.
            sync::forget_if_deleted().await;
            courier.send();
        });
    }

    fn send(self) {
        let Some((is_delayed, turn)) = self.outbox.try_update_value(|outbox| (outbox.is_delayed(), outbox.take_turn()))
        else {
            return;
        };
        notice::set(Notice::Scores, is_delayed);
        let Some(parcel) = turn else { return };
        self.retry.set(None);
        spawn(async move {
            let (answer, event) = deliver(parcel).await;
            let Some(wait) = self.outbox.try_update_value(|outbox| outbox.answered(&answer, &env().text)) else {
                return;
            };
            if let Some(wait) = wait {
                self.retry.set(Some(clock::tick() + u64::from(wait)));
                return notice::set(Notice::Scores, true);
            }
            if matches!(event, PageEvent::NameRefused(_)) {
                notice::set(Notice::Name, true);
            }
            bus::send(&event);
            self.send();
        });
    }
}

/// The server's answer, and what to tell the page if that is final.
async fn deliver(parcel: Parcel) -> (Result<Option<Standing>, Failure>, PageEvent) {
    match parcel {
        Parcel::Name(rename) => match http::send::<Me>("PATCH", "me", &rename).await {
            Ok(me) => (Ok(None), PageEvent::Named(me.name.unwrap_or_default())),
            Err(failure) => (Err(failure.clone()), PageEvent::NameRefused(failure.message(&env().text))),
        },
        Parcel::Game(_, game) => match http::send::<Standing>("POST", "scores", &game).await {
            Ok(standing) => (Ok(Some(standing.clone())), PageEvent::GameSaved(standing.name)),
            Err(failure) => (Err(failure), PageEvent::GameRefused),
        },
    }
}
