//! The signals behind a room's components, and how they follow its controller.

use brickfall_engine::{Figure, Mode};
use brickfall_live::{
    client::RoundView,
    protocol::{MemberId, RoomView},
};
use leptos::prelude::*;

use super::{crowd::Crowd, talk::Talk};
use crate::{
    browser::reactive::set_if_changed,
    env::env,
    model::{
        live::{
            controller::Live,
            screen::{Screen, Verdict},
        },
        play::{setup::Setup, versus::plate::MOST_TABLES, waiting},
    },
    play::Figures,
    versus::seat::{self, Seat},
    widgets::caption::{Caption, Speech},
};

#[derive(Clone, Copy)]
pub(super) struct Hud {
    pub screen: RwSignal<Screen>,
    /// The large wall, and then the rivals' unless they are a crowd. Each has a place for an emote.
    pub seats: [Seat; MOST_TABLES],
    pub emotes: [Caption; MOST_TABLES],
    pub crowd: Crowd,
    setup: RwSignal<Setup>,
    pub figures: Figures,
    in_danger: RwSignal<bool>,
    pub verdict: RwSignal<Verdict>,
    /// Why the match's file could not be handed over.
    pub file_trouble: RwSignal<String>,
    pub room: RwSignal<Option<RoomView>>,
    pub me: RwSignal<Option<MemberId>>,
    /// In the latest round.
    pub own_seat: RwSignal<Option<usize>>,
    pub delays: RwSignal<Vec<(MemberId, u16)>>,
    pub talk: Talk,
    pub speech: Speech,
}

impl Hud {
    pub fn new() -> Self {
        let setup = RwSignal::new(Setup::new(Mode::Versus));
        Self {
            screen: RwSignal::default(),
            seats: Default::default(),
            emotes: Default::default(),
            crowd: Crowd::new(),
            setup,
            // The clock stands between the walls.
            figures: Figures::chosen(setup).without(&[Figure::Time, Figure::Level]),
            in_danger: RwSignal::default(),
            verdict: RwSignal::default(),
            file_trouble: RwSignal::default(),
            room: RwSignal::default(),
            me: RwSignal::default(),
            own_seat: RwSignal::default(),
            delays: RwSignal::default(),
            talk: Talk::default(),
            speech: Speech::default(),
        }
    }

    /// A part of the screen, which wakes its readers only when it changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(self, pick: fn(&Screen) -> T) -> Memo<T> {
        let screen = self.screen;
        Memo::new(move |_| pick(&screen.read()))
    }

    /// The classes of the large wall's `.game`.
    pub fn classes(self) -> String {
        seat::game_classes(self.figures, true, self.in_danger.get())
    }

    pub fn is_in_danger(self) -> bool {
        self.in_danger.get_untracked()
    }

    /// The seats that have a table, the large one first, each with its number in the round.
    pub fn tables(self) -> Vec<(usize, Seat)> {
        let screen = self.screen.read_untracked();
        let count = if screen.has_crowd() { 1 } else { MOST_TABLES };
        screen.plates.iter().map(|plate| plate.seat).zip(self.seats).take(count).collect()
    }

    /// Draws the large wall and its figures.
    pub fn show_large(self, live: &Live) {
        let recorder = live.large();
        if let Some(recorder) = recorder {
            set_if_changed(self.setup, Setup::new(recorder.header().mode));
        }
        self.seats[0].show(recorder, live.shows_ghost());
        self.figures.show(recorder.map(|recorder| recorder.game().summary()), 0);
        self.figures.show_extras(recorder);
        let is_mine = |_: &_| !live.is_following();
        set_if_changed(self.in_danger, recorder.filter(is_mine).is_some_and(|mine| waiting::in_danger(mine.game())));
    }

    /// Draws all that stands around the walls.
    pub fn show_screen(self, live: &Live) {
        let (client, text) = (live.client(), &env().text);
        let screen = Screen::of(live, text);
        self.seats.iter().zip(&screen.plates).for_each(|(seat, plate)| set_if_changed(seat.plate, plate.clone()));
        if screen.has_crowd() {
            self.crowd.show_plates(&screen.plates);
        }
        set_if_changed(self.screen, screen);

        if self.room.read_untracked().as_ref() != client.room() {
            self.room.set(client.room().cloned());
            let verdict = client.room().zip(client.me()).and_then(|(room, me)| Verdict::of(room, me, text));
            set_if_changed(self.verdict, verdict.unwrap_or_default());
        }
        set_if_changed(self.me, client.me());
        set_if_changed(self.own_seat, live.round().and_then(RoundView::my_seat));
        let members = client.room().into_iter().flat_map(|room| &room.members);
        set_if_changed(self.delays, members.filter_map(|member| Some((member.id, client.delay(member.id)?))).collect());
    }
}
