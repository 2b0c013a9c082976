//! The signals behind a game's components, and how they follow a controller.

use std::sync::Arc;

use brickfall_engine::{
    Event, Game, Goal, Millis,
    replay::{Recorder, Stats},
};
use leptos::prelude::*;

use super::figures::Figures;
use crate::{
    board::{self, Board},
    browser::reactive::set_if_changed,
    env::{env, t},
    model::{
        coach::advice::Advice,
        play::{
            announce::{self, Announcer},
            controller::{Controller, State},
            setup::Setup,
            solo::Solo,
            waiting::in_danger,
        },
        scores::{games::Unranked, tickets::Lateness},
    },
    widgets::caption::{Caption, Speech},
};

/// With more figures than this, they need a column of their own.
const FIGURES_UNDER_NEXT: usize = 5;
/// With more than this, most are set small.
const FIGURES_IN_FULL: usize = 6;

/// What changes seldom, and so can share a signal.
#[derive(Debug, Default, PartialEq)]
pub struct Status {
    pub state: State,
    pub countdown: Option<u32>,
    unranked: Option<Unranked>,
    lateness: Option<Lateness>,
    pub advice: Option<Advice>,
    /// There is a game on the wall, if only one that waits to be taken over.
    has_game: bool,
    has_undo: bool,
    pub in_danger: bool,
}

#[derive(Clone, Copy)]
pub struct Hud {
    pub setup: RwSignal<Setup>,
    pub board: Board,
    pub figures: Figures,
    pub status: RwSignal<Status>,
    /// The start screen's line on what to do.
    pub goal: RwSignal<String>,
    /// The start screen's line for mistakes and notices.
    pub message: RwSignal<String>,
    pub announcement: Caption,
    /// See [`Announcer::pace`].
    pub pace: StoredValue<Option<Arc<[Millis]>>>,
    pub speech: Speech,
}

impl Hud {
    pub fn new(first: Setup) -> Self {
        let setup = RwSignal::new(first);
        Self {
            setup,
            board: Board::new(&first.rules),
            figures: Figures::chosen(setup),
            status: RwSignal::default(),
            goal: RwSignal::new(first.goal(&env().text)),
            message: RwSignal::default(),
            announcement: Caption::default(),
            pace: StoredValue::new(None),
            speech: Speech::default(),
        }
    }

    pub fn set_setup(self, setup: Setup) {
        if setup.rules != self.setup.get_untracked().rules {
            self.board.reshape(&setup.rules);
        }
        set_if_changed(self.setup, setup);
        self.goal.set(setup.goal(&env().text));
    }

    /// The classes of the game's own element.
    pub fn classes(self) -> String {
        let (setup, status) = (self.setup.get(), self.status.read());
        let flags = [
            (" is-race", setup.rules.options().race),
            (" has-half-turn", setup.rules.has_half_turn()),
            (" has-game", status.has_game),
            (" has-undo", status.has_undo || setup.rules.options().goal == Goal::Zen),
            (" has-sides", setup.mode.figures().len().max(self.figures.count()) > FIGURES_UNDER_NEXT),
            (" has-many-figures", self.figures.count() > FIGURES_IN_FULL),
            (" in-danger", status.in_danger),
        ];
        let classes = format!("game {}", board::shape_classes(&setup.rules));
        flags.into_iter().filter(|&(_, on)| on).fold(classes, |classes, (flag, _)| classes + flag)
    }

    /// Why the game does not count, or not for today.
    pub fn caveat(self) -> String {
        self.status.read().unranked.map_or_else(|| self.lateness(), |reason| t(reason.text_key()))
    }

    pub fn lateness(self) -> String {
        self.status.read().lateness.map(|lateness| lateness.words(&env().text)).unwrap_or_default()
    }

    /// Draws a move of the brick. That writes nothing but cells, and the score that a soft drop earns.
    pub fn show_move(self, solo: &Solo) {
        self.board.draw_move(&solo.frame());
        if let Some(game) = solo.game() {
            self.figures.show_score(game.summary().score);
        }
    }

    /// Draws the board and everything around it.
    pub fn show(self, solo: &Solo) {
        let game = solo.recorder().map(Recorder::game);
        self.board.draw(&solo.frame());
        self.figures.show(game.map(Game::summary), solo.faults());
        self.figures.show_extras(solo.recorder());
        if let Some(advice) =
            solo.advice().filter(|&advice| self.status.read_untracked().advice.as_ref() != Some(advice))
        {
            self.speech.say(advice.words(&env().text));
        }
        let status = Status {
            state: solo.state(),
            countdown: solo.countdown(),
            unranked: solo.unranked(),
            lateness: solo.lateness(),
            advice: solo.advice().cloned(),
            has_game: game.is_some(),
            has_undo: solo.has_undo(),
            in_danger: game.is_some_and(in_danger),
        };
        set_if_changed(self.status, status);
    }

    /// Shows and speaks what has just happened.
    pub fn play(self, events: &[Event], stats: &Stats) {
        events.iter().for_each(|&event| self.board.play(event));
        let (pace, env) = (self.pace.get_value(), env());
        let announcer = Announcer { stats, pace: pace.as_deref(), text: &env.text };
        let (shown, spoken) = (announcer.words(events, false), announcer.words(events, true));
        if !shown.is_empty() {
            self.announcement.show(shown, announce::highest_grade(events));
        }
        if !spoken.is_empty() {
            self.speech.say(spoken);
        }
    }
}
