//! The game's part of the page, and how it follows a controller.

use brickfall_engine::{Event, Game, replay::Recorder};
use leptos::prelude::*;

use super::{figures::Figures, line::Line, page::Page, result::ResultPanel};
use crate::{
    board::{self, Board, Hold, Next, Wall},
    browser::dom,
    env::{env, t},
    model::{
        announce::announcement,
        controller::{Controller, State},
        setup::Setup,
    },
};

/// The line for mistakes and notices on the start screen.
pub(super) const MESSAGE: &str = ".game .message";
/// Each step of the countdown, in milliseconds.
const BEAT: u32 = 500;
/// With more figures than this, they need a column of their own.
const FIGURES_UNDER_NEXT: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Screen {
    pub board: Board,
    pub figures: Figures,
    pub result: ResultPanel,
    state: Line,
    classes: Line,
    countdown: Line,
    unranked: Line,
    announcement: Line,
    advice: Line,
    /// What a screen reader hears.
    spoken: Line,
}

/// A playable game. `children` are its buttons and screens, which the server alone renders.
#[component]
pub fn GameView(setup: Setup, children: Children) -> impl IntoView {
    let screen = Screen {
        board: Board::new(&setup.rules),
        figures: Figures::new(&setup),
        result: ResultPanel::default(),
        state: Line::new("loading".to_owned()),
        classes: Line::new(classes(&setup, false, false)),
        countdown: Line::default(),
        unranked: Line::default(),
        announcement: Line::default(),
        advice: Line::default(),
        spoken: Line::default(),
    };
    dom::after_hydration(move || Page::open(setup.mode, screen));
    view! {
        <section class=screen.classes.text() data-state=screen.state.text() tabindex="-1" aria-label=t("game.label")>
            <Wall board=screen.board />
            <Hold board=screen.board />
            <Next board=screen.board />
            {screen.figures.view()}
            {screen.countdown.paragraph("countdown")}
            <p class="announcement" aria-hidden="true">{screen.announcement.text()}</p>
            {screen.advice.paragraph("advice")}
            {screen.unranked.paragraph("unranked")}
            {screen.result.view()}
            {children()}
            <p class="visually-hidden" role="status">{screen.spoken.text()}</p>
        </section>
    }
}

fn classes(setup: &Setup, undo: bool, danger: bool) -> String {
    let flags = [
        (" is-race", setup.rules.options().race),
        (" has-half-turn", setup.rules.has_half_turn()),
        (" has-undo", undo || setup.rules.options().goal == brickfall_engine::Goal::Zen),
        (" has-sides", setup.mode.figures().len() > FIGURES_UNDER_NEXT),
        (" in-danger", danger),
    ];
    let classes = ["game ", &board::shape_classes(&setup.rules)].concat();
    flags.into_iter().filter(|&(_, on)| on).fold(classes, |classes, (flag, _)| classes + flag)
}

fn in_danger(game: &Game) -> bool {
    game.ending().is_none() && game.wall().bits().height() * 4 > game.wall().bits().rows() * 3
}

impl Screen {
    /// Draws a move of the brick. That writes nothing but cells, and the score that a soft drop earns.
    pub fn show_move(self, controller: &Controller) {
        self.board.draw_move(&controller.frame());
        if let Some(game) = controller.game() {
            self.figures.show_score(game.summary().score);
        }
    }

    /// Draws the board and everything around it.
    pub fn show(self, controller: &Controller) {
        let (setup, game) = (controller.setup(), controller.recorder().map(Recorder::game));
        self.board.draw(&controller.frame());
        match game {
            Some(game) => self.figures.show(setup, &game.summary()),
            None => self.figures.reset(setup),
        }
        let beats =
            game.filter(|_| controller.state() == State::Countdown).map(|game| setup.rules.countdown() - game.now());
        self.countdown.set(beats.map(|left| left.div_ceil(BEAT).to_string()).unwrap_or_default());
        self.state.set(controller.state().name().to_owned());
        self.classes.set(classes(setup, controller.has_undo(), game.is_some_and(in_danger)));
        self.figures.show_faults(controller.faults());
        let advice = controller.advice().map(|advice| advice.words(&env().text)).unwrap_or_default();
        if !advice.is_empty() && untrack(self.advice.text()) != advice {
            self.speak(advice.clone());
        }
        self.advice.set(advice);
        self.unranked.set(controller.unranked().map(|reason| t(reason.text_key())).unwrap_or_default());
    }

    pub fn play(self, events: &[Event]) {
        let words = |spoken| {
            let mut lines: Vec<_> = events.iter().map(|&event| announcement(event, spoken, &env().text)).collect();
            lines.retain(|line| !line.is_empty());
            lines.join("\n")
        };
        events.iter().for_each(|&event| self.board.play(event));
        let (shown, spoken) = (words(false), words(true));
        if !shown.is_empty() {
            self.announce(shown);
        }
        if !spoken.is_empty() {
            self.speak(spoken);
        }
    }

    /// Shows a few words beside the wall, for a moment.
    pub fn announce(self, words: String) {
        self.announcement.set(words);
        if let Some(element) = dom::find(".game .announcement") {
            dom::replay_animation(&element);
        }
    }

    pub fn speak(self, words: String) {
        // A live region is silent about text that has not changed, as with two quads in a row.
        let same = untrack(self.spoken.text()) == words;
        self.spoken.set(if same { words + " " } else { words });
    }
}
