//! What each control does in each state.

use brickfall_engine::{Action, Game, Input, versus::Target};

use super::{
    Command, Contest, Phase, Versus,
    choices::{self, Choice},
};
use crate::model::{
    input::control::{Control, Source},
    play::controller::{AFTER_THE_END, Controller, RESTART_HOLD},
};

/// A pad's arrows leave the result only after this long, as its player may still be steering.
const RESULT_SEEN: u64 = 2000;

impl Versus {
    pub(super) fn key_down(&mut self, source: Source, control: Control) {
        let (running, is_pad) = (self.state().is_running(), matches!(source, Source::Pad(_)));
        match control {
            Control::Play(action) if is_pad && self.is_choosing() => self.choose_by_pad(action),
            Control::Play(action) if self.phase != Phase::Paused => {
                let inputs = self.keys.press(source, action, in_play(self.phase, &self.contest), self.now.tick);
                self.inputs(inputs);
            }
            Control::Play(_) => {}
            Control::Restart if running => {
                self.restarting = Some((source, self.now.tick + RESTART_HOLD));
                self.commands.push(Command::Say("game.hold_to_restart"));
            }
            // The same key skips to the end, and a second press must not take the result away.
            Control::Start | Control::Pause if self.has_ended_within(AFTER_THE_END) => {}
            // A pad has one button for starting, pausing and skipping.
            Control::Pause if is_pad && (!running || self.is_watching()) => self.tap(Control::Start),
            _ => self.tap(control),
        }
    }

    pub(super) fn key_up(&mut self, source: &Source) {
        self.restarting.take_if(|(held, _)| held == source);
        let input = self.keys.release(source, in_play(self.phase, &self.contest));
        self.inputs(input);
    }

    pub(super) fn tap(&mut self, control: Control) {
        let (running, plays) = (self.state().is_running(), in_play(self.phase, &self.contest).is_some());
        match control {
            Control::Play(action) if plays && !self.keys.is_guarded(action, self.now.tick) => {
                self.input(Input::Step(action));
            }
            Control::Start if !running => self.go_on(),
            Control::Start if self.is_watching() => self.change(Contest::call),
            Control::Pause if self.phase == Phase::Paused => self.go_on(),
            Control::Pause if running => self.pause(),
            Control::Restart => self.restart(),
            Control::End if self.phase == Phase::Paused => self.give_up(),
            Control::Target if self.bots() > 1 => self.aim(choices::step(Target::ALL, self.target, 1)),
            Control::Grid | Control::Theme | Control::FullScreen => self.commands.push(Command::Page(control)),
            _ => {}
        }
    }

    fn is_watching(&self) -> bool {
        self.contest.as_ref().is_some_and(Contest::is_watching)
    }

    fn has_ended_within(&self, time: u64) -> bool {
        matches!(self.phase, Phase::Over { since } if self.now.tick < since + time)
    }

    fn is_choosing(&self) -> bool {
        match self.phase {
            Phase::Ready => self.origin.is_none() && !self.is_eager,
            Phase::Over { .. } => !self.has_ended_within(RESULT_SEEN),
            _ => false,
        }
    }

    /// A pad cannot reach the buttons of the start screen, so its arrows stand in for them.
    fn choose_by_pad(&mut self, action: Action) {
        let (choice, steps) = match action {
            Action::Left => (Choice::Level, -1),
            Action::Right => (Choice::Level, 1),
            Action::HardDrop => (Choice::Bots, 1),
            Action::SoftDrop => (Choice::FirstTo, 1),
            _ => return,
        };
        self.choose(self.choices.stepped(choice, steps));
    }

    fn aim(&mut self, target: Target) {
        self.target = target;
        self.contest.iter_mut().for_each(|contest| contest.aim(target));
        self.commands.extend([Command::Aimed(target), Command::Tick, Command::Save]);
    }
}

/// The player's game, while their keys act on it.
fn in_play(phase: Phase, contest: &Option<Contest>) -> Option<&Game> {
    let game = contest.as_ref().filter(|_| matches!(phase, Phase::Running(_)))?.my_game();
    game.ending().is_none().then_some(game)
}
