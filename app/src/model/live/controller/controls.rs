//! What each control does. Nothing pauses a live game.

use brickfall_engine::{Action, Input, Millis, versus::Target};
use brickfall_live::protocol::Request;

use super::{Command, Live, Stage, in_play};
use crate::model::{
    input::control::{Control, Source},
    play::versus::choices,
};

/// How long a key must be held to give up. Unlike a restart, that cannot be made good by playing again.
const GIVE_UP_HOLD: u64 = 1000;

impl Live {
    pub(super) fn key_down(&mut self, source: Source, control: Control) {
        let (plays, is_pad) = (in_play(&self.client).is_some(), matches!(source, Source::Pad(_)));
        match control {
            Control::Play(action) => {
                let inputs = self.keys.press(source, action, in_play(&self.client), self.tick);
                inputs.into_iter().for_each(|input| self.input(input));
                self.follow_by_key(action);
            }
            // A pad has no button for End, and one for starting and pausing.
            Control::Restart if is_pad => self.key_down(source, Control::End),
            Control::Pause if is_pad && !plays => self.tap(Control::Start),
            Control::End if plays => {
                self.giving_up = Some((source, self.tick + GIVE_UP_HOLD));
                self.commands.push(Command::Say("room.hold_to_give_up"));
            }
            _ => self.tap(control),
        }
    }

    pub(super) fn key_up(&mut self, source: &Source) {
        self.giving_up.take_if(|(held, _)| held == source);
        if let Some(input) = self.keys.release(source, in_play(&self.client)) {
            self.input(input);
        }
    }

    pub(super) fn release_keys(&mut self) {
        self.keys.clear();
        self.giving_up = None;
        self.input(Input::ReleaseAll);
    }

    pub(super) fn tap(&mut self, control: Control) {
        let (stage, plays) = (self.stage(), in_play(&self.client).is_some());
        let shows_walls = matches!(stage, Stage::Match | Stage::Result);
        match control {
            Control::Play(action) if !self.keys.is_guarded(action, self.tick) => self.input(Input::Step(action)),
            Control::Start if stage != Stage::Match => self.client.request(Request::Ready(true)),
            Control::Pause if plays => self.commands.push(Command::Say("room.no_pause")),
            Control::End => self.input(Input::GiveUp),
            Control::Target if self.target().is_some() => {
                self.target = choices::step(Target::ALL, self.target, 1);
                self.client.request(Request::Aim(self.target.into()));
                self.commands.extend([Command::Aimed(self.target), Command::Tick]);
            }
            Control::Grid | Control::Theme | Control::FullScreen if shows_walls => {
                self.commands.push(Command::Page(control));
            }
            _ => {}
        }
    }

    /// Left and right go through the seats.
    fn follow_by_key(&mut self, action: Action) {
        let seats = self.round().map_or(0, |round| round.lineup().seats.len());
        if seats > 0 && self.is_following() && !self.has_just_played(self.tick) {
            match action {
                Action::Left => self.follow((self.followed + seats - 1) % seats),
                Action::Right => self.follow((self.followed + 1) % seats),
                _ => {}
            }
        }
    }

    pub(super) fn input(&mut self, input: Input) {
        if in_play(&self.client).is_some() {
            self.guard_soft_drop(0, Some(input));
            self.client.input(input);
            self.take_happenings();
        }
    }

    pub(super) fn guard_soft_drop(&mut self, to: Millis, input: Option<Input>) {
        if let Some(release) = in_play(&self.client).and_then(|game| self.keys.guard_soft_drop(game, to, input)) {
            self.client.input(release);
        }
    }
}
