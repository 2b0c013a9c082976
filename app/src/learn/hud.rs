//! The signals behind a stage's components, and how they follow its trainer.

use brickfall_engine::{Event, Mode, Rules, puzzle::Task, replay::Stats};
use leptos::prelude::*;

use crate::{
    board::{self, Board},
    browser::reactive::set_if_changed,
    env::env,
    model::{
        learn::{
            moment::Verdict,
            trainer::{Help, Trainer},
            words,
        },
        play::{
            announce::{self, Announcer},
            controller::{Controller, State},
            waiting::Waiting,
        },
    },
    widgets::caption::{Caption, Speech},
};

/// What changes seldom, and so can share a signal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Status {
    pub state: State,
    pub task: Option<Task>,
    to_do: u32,
    pub bricks_left: usize,
    pub verdict: Option<Verdict>,
    pub help: Option<Help>,
    pub waiting: Waiting,
    has_meter: bool,
    is_by_projection: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Hud {
    rules: RwSignal<Rules>,
    pub board: Board,
    pub status: RwSignal<Status>,
    pub announcement: Caption,
    pub speech: Speech,
}

impl Hud {
    pub fn new() -> Self {
        let rules = Mode::Zen.into();
        let (status, announcement, speech) = Default::default();
        Self { rules: RwSignal::new(rules), board: Board::new(&rules), status, announcement, speech }
    }

    /// The classes of the game's own element.
    pub fn classes(self) -> String {
        let (rules, status) = (self.rules.get(), self.status.get());
        let flags = [
            (" has-half-turn", rules.has_half_turn()),
            (" has-meter", status.has_meter),
            (" by-projection", status.is_by_projection),
        ];
        let classes = format!("game {}", board::shape_classes(&rules));
        flags.into_iter().filter(|&(_, on)| on).fold(classes, |classes, (flag, _)| classes + flag)
    }

    pub fn goal(self) -> String {
        let Status { task: Some(task), to_do, .. } = self.status.get() else { return String::new() };
        let goal = words::goal(task, &env().text);
        words::tally(task, to_do).map(|tally| format!("{goal} · {tally}")).unwrap_or(goal)
    }

    /// Draws the board and everything around it.
    pub fn show(self, trainer: &Trainer) {
        let (exercise, moment) = (trainer.exercise(), trainer.moment());
        if *moment.game.rules() != self.rules.get_untracked() {
            self.rules.set(*moment.game.rules());
            self.board.reshape(moment.game.rules());
        }
        self.board.draw(&trainer.frame());
        let status = Status {
            state: trainer.state(),
            task: Some(exercise.puzzle.task()),
            to_do: moment.to_do(),
            bricks_left: moment.bricks_left(),
            verdict: moment.verdict,
            help: trainer.help(),
            waiting: Waiting::of(&moment.game),
            has_meter: exercise.waiting > 0,
            is_by_projection: exercise.is_by_projection,
        };
        set_if_changed(self.status, status);
    }

    /// Shows what has just happened, and returns it in words for a screen reader.
    pub fn play(self, events: &[Event], back_to_back: u32) -> String {
        events.iter().for_each(|&event| self.board.play(event));
        let (mut stats, env) = (Stats::default(), env());
        stats.back_to_back = back_to_back;
        let announcer = Announcer { stats: &stats, pace: None, text: &env.text };
        let shown = announcer.words(events, false);
        if !shown.is_empty() {
            self.announcement.show(shown, announce::highest_grade(events));
        }
        announcer.words(events, true)
    }
}
