//! Wires a trainer to its stage, and carries out its commands.

use brickfall_engine::{Ending, Event};
use leptos::{html, prelude::*};

use super::hud::Hud;
use crate::{
    browser::{
        audio::Audio,
        bus::{self, PageEvent},
        clock, dom,
        driver::Driver,
        focus, preferences,
        reactive::{effect, soon},
    },
    env::env,
    model::{
        learn::{
            exercise::Exercise,
            moment::Verdict,
            trainer::{Command, Report, Trainer},
            words,
        },
        play::controller::{Message, State},
    },
    play::visit,
};

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub driver: Driver<Trainer>,
    pub hud: Hud,
    pub root: NodeRef<html::Section>,
    pub audio: Audio,
    pub on_report: Option<Callback<Report>>,
}

impl Session {
    /// Plays each exercise that the signal brings.
    pub fn follow(self, exercise: Signal<Option<Exercise>>) {
        // What the driver sets up must outlast the effect's next run.
        let owner = Owner::current();
        effect(move || {
            if let (Some(exercise), Some(owner)) = (exercise.get(), &owner) {
                owner.with(|| untrack(|| self.play(exercise)));
            }
        });
    }

    /// Plays with the keys and pads of the whole page.
    pub fn take_page(self) {
        visit::attach_devices(self.driver.controls());
        bus::listen(move |event| {
            if let PageEvent::FocusGame = event {
                self.focus();
            }
        });
        // What takes the stage's place would have no way out of full screen.
        on_cleanup(|| dom::page_data("focus").into_iter().for_each(|_| focus::toggle()));
    }

    fn play(self, exercise: Exercise) {
        if self.driver.with(|_| ()).is_none() {
            let trainer = Trainer::new(exercise, &preferences::current(), clock::tick());
            self.driver.start(trainer, self.performer());
            self.driver.send(Message::Attend);
        } else {
            self.driver.tell(exercise);
        }
    }

    /// What follows each message. It draws first: whatever else there is to do waits until the cells are written.
    fn performer(self) -> impl FnMut(&Trainer, Vec<Command>) + Send + Sync {
        let mut drawn = None;
        move |trainer, commands| {
            self.hud.show(trainer);
            let (verdict, back_to_back) = (trainer.moment().verdict, trainer.moment().back_to_back);
            let has_changed = std::mem::replace(&mut drawn, verdict) != verdict;
            if has_changed || !commands.is_empty() {
                soon(move || self.carry_out(&commands, back_to_back, has_changed));
            }
        }
    }

    fn carry_out(self, commands: &[Command], back_to_back: u32, has_new_verdict: bool) {
        // The stage may have been unmounted since.
        let Some(status) = self.hud.status.try_get_untracked() else { return };
        let shown = |command: &Command| if let Command::Show(event) = *command { Some(event) } else { None };
        let events: Vec<_> = commands.iter().filter_map(shown).collect();
        // A browser allows no sound before the player has done something.
        if !events.is_empty() {
            self.audio.follow(State::Playing);
        }
        events.iter().for_each(|&event| self.audio.play(event));
        let mut spoken = self.hud.play(&events, back_to_back);
        if let Some(verdict) = status.verdict.filter(|_| has_new_verdict) {
            if verdict == Verdict::Solved {
                self.audio.play(Event::Over(Ending::Goal));
            }
            self.audio.follow(State::Over);
            spoken = format!("{spoken}\n{}", words::verdict(verdict, &env().text).join("\n"));
        }
        // A verdict that is gone is not left to be read.
        if !spoken.is_empty() || has_new_verdict {
            self.hud.speech.say(spoken);
        }
        // Enter must reach the game, and the button that had the focus may just have gone.
        if has_new_verdict && !dom::is_covered() {
            self.focus();
        }
        for &command in commands {
            match command {
                Command::Show(_) => {}
                Command::Begun if dom::is_covered() => {}
                Command::Begun => self.focus(),
                Command::Left => self.audio.follow(State::Paused),
                Command::Page(control) => visit::change_page(control),
                Command::Report(report) => self.on_report.iter().for_each(|tell| _ = tell.try_run(report)),
            }
        }
    }

    fn focus(self) {
        if let Some(Some(root)) = self.root.try_get_untracked() {
            focus::give_to(&root);
        }
    }
}
