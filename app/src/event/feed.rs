//! Sends the running attempt to the projector, if its event has live walls. The game never waits for it.

use leptos::prelude::*;

use super::watch::Watch;
use crate::{
    browser::{
        clock::{self, Alarm},
        driver::Driver,
        http,
        reactive::{effect, spawn},
    },
    model::{
        event::attempts::Attempts,
        failure::Failure,
        play::controller::{Controller, State},
        projector::{feed::Feed, walls::Receipt},
    },
};

/// Milliseconds until the next try after a piece got no answer.
const RETRY: u64 = 3000;

#[derive(Clone, Copy)]
struct Sender {
    watch: Watch,
    driver: Driver<Attempts>,
    /// With the id of its game.
    feed: StoredValue<Option<(String, Feed)>>,
    is_sending: StoredValue<bool>,
    next: Alarm,
}

/// A piece goes at each change of `state`, and more at the server's pace for as long as the game runs.
pub(super) fn attach(watch: Watch, driver: Driver<Attempts>, state: Memo<State>) {
    let (feed, is_sending) = (StoredValue::new(None), StoredValue::new(false));
    let sender = Sender { watch, driver, feed, is_sending, next: Alarm::default() };
    sender.next.on_ring(move || sender.send());
    let is_wanted = Memo::new(move |_| watch.view.read().event.live_walls);
    effect(move || {
        _ = (state.get(), is_wanted.get());
        untrack(|| sender.send());
    });
}

impl Sender {
    fn send(self) {
        if self.is_sending.get_value() || !self.watch.view.read_untracked().event.live_walls {
            return;
        }
        let piece = self.driver.with(|attempts| {
            let (id, recorder) = (attempts.solo().id()?, attempts.solo().recorder()?);
            let mut kept = self.feed.write_value();
            kept.take_if(|(game, _)| game != id);
            let (_, feed) = kept.get_or_insert_with(|| (id.to_owned(), Feed::new(clock::unix() as u32)));
            Some((feed.piece(recorder.written(), recorder.game().now()), attempts.state()))
        });
        let Some((piece, state)) = piece.flatten() else { return };
        self.is_sending.set_value(true);
        self.next.set(None);
        let path = format!("events/{}/walls", self.watch.id());
        spawn(async move { self.hear(http::send("POST", &path, &piece).await, state) });
    }

    /// `sent` is the state that the game was in when the piece left.
    fn hear(self, answer: Result<Receipt, Failure>, sent: State) {
        let Some(state) = self.driver.with(Attempts::state) else { return };
        self.is_sending.set_value(false);
        let wait = match answer {
            Ok(receipt) => {
                self.feed.write_value().iter_mut().for_each(|(_, feed)| feed.note(receipt));
                Some(receipt.wait.into())
            }
            Err(Failure::Later) => Some(RETRY),
            Err(Failure::Refused(_)) => None,
        };
        if state != sent {
            self.send();
        } else {
            self.next.set(wait.filter(|_| state.is_running()).map(|wait| clock::tick() + wait));
        }
    }
}
