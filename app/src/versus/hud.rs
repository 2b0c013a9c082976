//! The signals behind a match's components, and how they follow its controller.

use brickfall_engine::{Figure, Mode, bot::Level, replay::Recorder, versus::Target};
use leptos::prelude::*;

use super::seat::{self, Seat};
use crate::{
    browser::reactive::set_if_changed,
    env::{env, t},
    model::play::{
        clock,
        controller::{Controller, State},
        setup::Setup,
        versus::{
            Choices, Contest, Versus,
            choices::MOST_BOTS,
            outcome::Outcome,
            plate::{self, Plate},
        },
        waiting,
    },
    play::Figures,
    widgets::caption::Speech,
};

/// What changes seldom, and so can share a signal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Status {
    pub state: State,
    pub choices: Choices,
    pub beaten: Option<Level>,
    pub countdown: Option<u32>,
    pub target: Target,
    pub is_taken_over: bool,
    pub is_watching: bool,
    pub in_danger: bool,
    has_game: bool,
    hindrance: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub(super) struct Hud {
    /// The player's first, and then as many as there can be rivals.
    pub seats: [Seat; 1 + MOST_BOTS],
    /// Those of the seats that are taken.
    pub plates: RwSignal<Vec<Plate>>,
    pub figures: Figures,
    pub clock: RwSignal<String>,
    pub status: RwSignal<Status>,
    /// The start screen's line for mistakes and notices.
    pub notice: RwSignal<String>,
    pub outcome: RwSignal<Outcome>,
    /// The result's line on the level that was beaten.
    pub remark: RwSignal<String>,
    pub speech: Speech,
}

impl Hud {
    pub fn new() -> Self {
        let choices = Choices::after(None);
        let hud = Self {
            seats: Default::default(),
            plates: RwSignal::default(),
            // The clock stands between the walls, and a game's level would be taken for the bots'.
            figures: Figures::chosen(RwSignal::new(Setup::new(Mode::Versus))).without(&[Figure::Time, Figure::Level]),
            clock: RwSignal::new(plate::clock(0)),
            status: RwSignal::new(Status {
                state: State::Loading,
                choices,
                beaten: None,
                countdown: None,
                target: Target::default(),
                is_taken_over: false,
                is_watching: false,
                in_danger: false,
                has_game: false,
                hindrance: None,
            }),
            notice: RwSignal::default(),
            outcome: RwSignal::default(),
            remark: RwSignal::default(),
            speech: Speech::default(),
        };
        hud.show_plates(None, choices);
        hud
    }

    /// The classes of the player's `.game`.
    pub fn classes(self) -> String {
        let status = self.status.read();
        seat::game_classes(self.figures, status.has_game, status.in_danger)
    }

    /// Why the match does not run, if that is because of the bots.
    pub fn hindrance(self) -> String {
        self.status.read().hindrance.map(t).unwrap_or_default()
    }

    pub fn message(self) -> String {
        [self.notice.get(), self.hindrance()].join("\n").trim().to_owned()
    }

    /// Each seat that is taken, with its number in the match.
    pub fn taken(self) -> Vec<(usize, Seat)> {
        self.plates.read_untracked().iter().map(|plate| plate.seat).zip(self.seats).collect()
    }

    /// Draws the player's wall and its figures.
    pub fn show_mine(self, versus: &Versus) {
        let recorder = versus.contest().map(|contest| &contest.round().seats()[contest.me()]);
        self.seats[0].show(recorder, versus.shows_ghost());
        self.figures.show(recorder.map(|recorder| recorder.game().summary()), 0);
        self.figures.show_extras(recorder);

        let (state, game) = (versus.state(), recorder.map(Recorder::game));
        let status = Status {
            state,
            choices: versus.choices(),
            beaten: versus.beaten(),
            countdown: game.filter(|_| state.is_running()).and_then(clock::beats_left),
            target: versus.target(),
            is_taken_over: versus.contest().is_some_and(|contest| contest.is_taken_over),
            is_watching: state.is_running() && versus.contest().is_some_and(Contest::is_watching),
            in_danger: game.is_some_and(waiting::in_danger),
            has_game: game.is_some(),
            hindrance: versus.hindrance(),
        };
        set_if_changed(self.status, status);
    }

    /// Draws the names, the score and the clock.
    pub fn show_standing(self, versus: &Versus) {
        self.show_plates(versus.contest(), versus.choices());
        let now = versus.contest().map_or(0, |contest| contest.round().now());
        set_if_changed(self.clock, plate::clock(now.saturating_sub(seat::rules().countdown())));
    }

    fn show_plates(self, contest: Option<&Contest>, choices: Choices) {
        let plates = match contest {
            Some(contest) => Plate::all(contest.played(), Some(contest.round()), contest.me(), &env().text),
            None => Plate::all(&choices.new_match(""), None, 0, &env().text),
        };
        self.seats.iter().zip(&plates).for_each(|(seat, plate)| set_if_changed(seat.plate, plate.clone()));
        set_if_changed(self.plates, plates);
    }
}
