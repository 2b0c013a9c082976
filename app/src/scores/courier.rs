//! Sends the games that wait in storage, and keeps trying until the server answers.

use leptos::{ev, prelude::*};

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
    model::{api::Standing, scores::outbox::Outbox},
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
        bus::listen(move |event| {
            if matches!(event, PageEvent::GameStored) {
                courier.send();
            }
        });
        courier.send();
    }

    fn send(self) {
        notice::set(Notice::Scores, self.outbox.read_value().is_delayed());
        let Some(game) = self.outbox.write_value().take_turn() else { return };
        self.retry.set(None);
        spawn(async move {
            let answer = http::send::<Standing>("POST", "scores", &game).await;
            let Some(wait) = self.outbox.try_update_value(|outbox| outbox.answered(&answer, &env().text)) else {
                return;
            };
            if let Some(wait) = wait {
                self.retry.set(Some(clock::tick() + u64::from(wait)));
                return notice::set(Notice::Scores, true);
            }
            bus::send(&answer.map_or(PageEvent::GameRefused, |standing| PageEvent::GameSaved(standing.name)));
            self.send();
        });
    }
}
