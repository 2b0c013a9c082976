//! What each control does in each state.

use brickfall_engine::Input;

use super::{Command, Phase, Solo};
use crate::model::{
    input::control::{Control, Source},
    play::controller::{Controller, RESTART_HOLD},
};

impl Solo {
    pub(super) fn key_down(&mut self, source: Source, control: Control) {
        let running = self.state().is_running();
        match control {
            Control::Play(action) if self.phase != Phase::Paused => {
                let game = self.run.as_ref().filter(|_| running).map(|run| run.recorder.game());
                let inputs = self.keys.press(source, action, game, self.now.tick);
                self.inputs(inputs);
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

    pub(super) fn key_up(&mut self, source: &Source) {
        self.restarting.take_if(|(held, _)| held == source);
        let input = self.keys.release(source, self.run.as_ref().map(|run| run.recorder.game()));
        self.inputs(input);
    }

    pub(super) fn tap(&mut self, control: Control) {
        let running = self.state().is_running();
        match control {
            Control::Play(action) if running && !self.keys.is_guarded(action, self.now.tick) => {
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
}
