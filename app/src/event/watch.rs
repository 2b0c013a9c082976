//! Keeps a page up to date with its event, and with the server's clock.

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
        env::Host,
        event::{EventView, PLACES_BESIDE_A_GAME, Phase, words::Step},
        text::Text,
    },
};

/// Milliseconds between two requests.
const OFTEN: u64 = 3000;
/// The same long before the start, and once the standings are final.
const SELDOM: u64 = 30_000;
/// The same for a projector, at any time.
const EAGERLY: u64 = 1000;
/// What each listed place adds, so that a crowd who all watch long standings ask less often.
const FOR_EACH_PLACE: u64 = 20;
/// How long before its start an event is asked about often.
const SOON: i64 = 15 * 60_000;

/// How much a page asks for.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub places: u32,
    pub is_eager: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub view: RwSignal<EventView>,
    /// The server's time. It moves whenever the event's clock shows another second.
    pub now: RwSignal<i64>,
    pub step: Memo<Step>,
    /// The last request got no answer.
    pub is_cut_off: RwSignal<bool>,
    /// The server's time at the page's tick 0. The device's own calendar may be wrong.
    origin: StoredValue<i64>,
    pace: Pace,
    poll: Alarm,
    second: Alarm,
}

impl Watch {
    pub fn new(first: EventView) -> Self {
        Self::at(Pace { places: PLACES_BESIDE_A_GAME, is_eager: false }, first)
    }

    pub fn at(pace: Pace, first: EventView) -> Self {
        let (now, origin, view) = (RwSignal::new(first.now), StoredValue::new(first.now), RwSignal::new(first));
        let step = Memo::new(move |_| view.read().step(now.get()));
        let (poll, second) = (Alarm::default(), Alarm::default());
        let watch = Self { view, now, step, is_cut_off: RwSignal::new(false), origin, pace, poll, second };
        // An export has only final standings, and nobody to ask.
        if env().host != Host::Server {
            return watch;
        }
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
        let wait = match is_calm {
            _ if self.pace.is_eager => EAGERLY,
            true => SELDOM,
            false => OFTEN.max(view.places.len() as u64 * FOR_EACH_PLACE),
        };
        self.poll.set(Some(clock::tick() + wait));
        let path = format!("events/{}?limit={}", event.id, self.pace.places);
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
