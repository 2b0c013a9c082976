//! What each control does in each state.

use brickfall_engine::{Action, Input};

use super::{Command, Controller, Phase, Source};
use crate::model::control::Control;

/// Players top out while pressing the play keys, so those do nothing for this long afterwards.
const AFTER_THE_END: u64 = 500;
/// How long Restart must be held in a long game, so that a stray press costs nothing.
const RESTART_HOLD: u64 = 400;
/// A hard drop this soon after a brick locked by itself was meant for that brick.
const DROP_GUARD: u64 = 100;

impl Controller {
    /// Whether a key for `control` is the game's at the tick `now`, and so not the browser's.
    pub fn claims(&self, source: &Source, control: Control, now: u64) -> bool {
        match (self.phase, control) {
            (Phase::Running { .. }, _) => true,
            (Phase::Over { since }, Control::Play(_)) => now < since + AFTER_THE_END || self.is_down(source),
            (_, Control::Play(_) | Control::Undo | Control::Hint) => false,
            (phase, Control::Pause | Control::End) => phase == Phase::Paused,
            _ => true,
        }
    }

    fn is_down(&self, source: &Source) -> bool {
        self.down.iter().any(|(down, _)| down == source)
    }

    pub(super) fn key_down(&mut self, source: Source, control: Control) {
        let running = self.state().is_running();
        match control {
            Control::Play(action) if self.phase != Phase::Paused && !self.is_down(&source) => {
                self.down.push((source, action));
                if running && !self.is_guarded(action) {
                    // With two keys for one action, the second acts even while the first is down.
                    self.release(action);
                    self.input(Input::Press(action));
                }
            }
            Control::Play(_) => {}
            Control::Restart if running && !self.setup.rules.options().race => {
                self.restarting = Some((source, self.now.tick + RESTART_HOLD));
                self.commands.push(Command::Say("game.hold_to_restart"));
            }
            // A pad has one button for starting and pausing.
            Control::Pause if matches!(source, Source::Pad(_)) && !running => self.tap(Control::Start),
            _ => self.tap(control),
        }
    }

    pub(super) fn key_up(&mut self, source: Source) {
        self.restarting.take_if(|(held, _)| *held == source);
        if let Some(index) = self.down.iter().position(|(down, _)| *down == source) {
            let (_, action) = self.down.remove(index);
            if self.down.iter().all(|&(_, other)| other != action) {
                self.release(action);
            }
        }
    }

    pub(super) fn tap(&mut self, control: Control) {
        let running = self.state().is_running();
        match control {
            Control::Play(action) if running && !self.is_guarded(action) => {
                self.coaching.stepped = true;
                self.input(Input::Step(action));
            }
            Control::Start | Control::Pause if self.phase == Phase::Paused => self.unpause(),
            Control::Start if !running => self.start(),
            Control::Pause if running => self.pause(),
            Control::Restart => self.start(),
            Control::End if self.phase == Phase::Paused => self.input(Input::GiveUp),
            Control::Undo if running && self.has_undo() => self.input(Input::Undo),
            Control::Hint if running => self.ask_for_hint(),
            Control::Grid | Control::Theme | Control::FullScreen => self.commands.push(Command::Page(control)),
            _ => {}
        }
    }

    /// Presses, in a new game, the keys that are still down from before it.
    pub(super) fn press_held(&mut self) {
        for &action in Action::ALL.iter().rev().filter(|&&action| action != Action::HardDrop) {
            if action.shift().is_none() && self.down.iter().any(|&(_, down)| down == action) {
                self.input(Input::Press(action));
            }
        }
        // The shifts go last, after any hold and turn, and in their own order: the later one wins.
        for (_, action) in self.down.clone().into_iter().filter(|(_, action)| action.shift().is_some()) {
            self.input(Input::Press(action));
        }
    }

    fn release(&mut self, action: Action) {
        if self.game().is_some_and(|game| game.is_down(action)) {
            self.input(Input::Release(action));
        }
    }

    fn is_guarded(&self, action: Action) -> bool {
        action == Action::HardDrop
            && self.drop_guard
            && self.self_locked.is_some_and(|at| self.now.tick < at + DROP_GUARD)
    }
}
