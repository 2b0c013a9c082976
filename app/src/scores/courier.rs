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
            PageEvent::Named(name) => {
                store().set_last_name(Some(&name));
                notice::set(Notice::Name, false);
            }
            PageEvent::GameSaved(name) => store().set_last_name(name.as_deref()),
            _ => {}
        });
        if env().player.is_some() {
            store().set_last_name(env().name.as_deref());
        }
        spawn(async move {
            _ = sync::forget_if_deleted().await;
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

/// The server has taken a name straight from a form, so one that was waiting is out of date.
pub fn name_chosen(me: Me) {
    store().set_unsent_name(None);
    bus::send(&PageEvent::Named(me.name.unwrap_or_default()));
}

/// Sends all that waits, now. It fails at the first parcel that gets no answer.
pub async fn send_all() -> Result<(), Failure> {
    let mut outbox = Outbox::new(store());
    while let Some(parcel) = outbox.take_turn() {
        if outbox.answered(&deliver(parcel).await.0, &env().text).is_some() {
            return Err(Failure::Later);
        }
    }
    Ok(())
}

/// The server's answer, and what to tell the page if that is final.
async fn deliver(parcel: Parcel) -> (Result<Option<Standing>, Failure>, PageEvent) {
    // Else a deleted player's games would make a new player.
    if sync::forget_if_deleted().await == Err(Failure::Later) {
        return (Err(Failure::Later), PageEvent::GameRefused);
    }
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
