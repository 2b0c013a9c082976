//! Keeps a player's page up to date with its event, and with the server's clock.

use leptos::{ev, prelude::*};

use crate::{
    browser::{
        bus::{self, PageEvent},
        clock::{self, Alarm},
        http,
        listener::on_window,
        reactive::{on_mount, spawn},
    },
    env::env,
    model::{
        event::{EventView, PLACES_BESIDE_A_GAME, Phase, words::Step},
        text::Text,
    },
};

/// Milliseconds between two questions to the server, and the same while nothing is about to happen.
const OFTEN: u64 = 3000;
const SELDOM: u64 = 30_000;
/// How long before its start an event is asked about often.
const SOON: i64 = 15 * 60_000;

#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub view: RwSignal<EventView>,
    /// The server's time. It moves whenever the event's clock shows another second.
    pub now: RwSignal<i64>,
    pub step: Memo<Step>,
    /// The last question got no answer.
    pub is_cut_off: RwSignal<bool>,
    /// The server's time at the page's tick 0. The device's own calendar may be wrong.
    origin: StoredValue<i64>,
    poll: Alarm,
    second: Alarm,
}

impl Watch {
    pub fn new(first: EventView) -> Self {
        let (now, origin, view) = (RwSignal::new(first.now), StoredValue::new(first.now), RwSignal::new(first));
        let step = Memo::new(move |_| view.read().step(now.get()));
        let (poll, second) = (Alarm::default(), Alarm::default());
        let watch = Self { view, now, step, is_cut_off: RwSignal::new(false), origin, poll, second };
        on_mount(move || {
            poll.on_ring(move || watch.refresh());
            second.on_ring(move || watch.advance());
            // A phone that was asleep has stopped the page's clock too.
            on_window(ev::visibilitychange, move |_| watch.refresh());
            on_window(ev::online, move |_| watch.refresh());
            bus::listen(move |event| {
                if matches!(event, PageEvent::GameSaved(_) | PageEvent::Named(_)) {
                    watch.refresh();
                }
            });
            watch.advance();
            watch.refresh();
        });
        watch
    }

    pub fn id(self) -> String {
        self.view.read_untracked().event.id.clone()
    }

    /// Some words about the event as it stands.
    pub fn words(self, say: fn(&EventView, i64, &Text) -> String) -> Signal<String> {
        Memo::new(move |_| say(&self.view.read(), self.now.get(), &env().text)).into()
    }

    /// The page's tick at which the server's clock reads `moment`.
    pub fn tick_of(self, moment: i64) -> u64 {
        (moment - self.origin.get_value()).try_into().unwrap_or(0)
    }

    pub fn refresh(self) {
        let Some(view) = self.view.try_read_untracked() else { return };
        let (event, now) = (&view.event, self.now.get_untracked());
        let is_calm = event.phase(now) == Phase::Final || event.starts - now > SOON;
        self.poll.set(Some(clock::tick() + if is_calm { SELDOM } else { OFTEN }));
        let path = format!("events/{}?limit={PLACES_BESIDE_A_GAME}", event.id);
        spawn(async move {
            match http::get(&path).await {
                Ok(view) => self.take(view),
                Err(_) => _ = self.is_cut_off.try_set(true),
            }
        });
    }

    /// Answers can overtake each other, and the older is dropped.
    pub fn take(self, view: EventView) {
        let Some((shown_at, mode)) = self.view.try_with_untracked(|shown| (shown.now, shown.event.mode.clone())) else {
            return;
        };
        if self.is_cut_off.get_untracked() {
            self.is_cut_off.set(false);
            // The outbox would wait for up to a minute, which the grace period may not have.
            bus::send(&PageEvent::GameStored);
        }
        if view.event.mode != mode {
            // The host has changed the game before its start.
            _ = window().location().reload();
        } else if view.now >= shown_at {
            self.origin.set_value(view.now - clock::tick() as i64);
            self.view.set(view);
            self.advance();
        }
    }

    fn advance(self) {
        let now = self.origin.get_value() + clock::tick() as i64;
        self.now.set(now);
        let left = self.view.read_untracked().event.time_left(now);
        self.second.set(left.map(|left| self.tick_of(now + (left - 1) % 1000 + 1)));
    }
}
