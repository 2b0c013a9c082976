//! The controller that plays an exercise. It has no countdown and no pause, since nothing falls by itself.

mod help;
#[cfg(test)]
mod tests;

use brickfall_engine::{Action, Event, Frame, Input};

pub use self::help::Help;
use self::help::{Hint, Showing};
use super::{
    exercise::Exercise,
    moment::{Moment, Verdict},
};
use crate::model::{
    input::control::{Control, Source},
    play::{
        clock::GameClock,
        controller::{Controller, Message, Now, State},
        held::HeldKeys,
    },
    settings::Settings,
};

/// What the page around an exercise is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Solved,
    Failed,
    /// The player took a hint, or watched the solution.
    Helped,
    /// The player has solved it, and asks for what comes next.
    Onward,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Show(Event),
    Report(Report),
    /// Another exercise has begun.
    Begun,
    /// The player has turned to something else.
    Left,
    Page(Control),
}

#[derive(Debug)]
pub struct Trainer {
    exercise: Exercise,
    moment: Moment,
    /// Each brick of this try as it entered, with no key down. The last is the one in play.
    entries: Vec<Moment>,
    /// The brick in play has been lowered or held, so that undo brings back this one and not the one before.
    is_committed: bool,
    clock: GameClock,
    hint: Option<Hint>,
    /// Help was asked for with this brick, while no solution was known.
    is_unanswered: bool,
    showing: Option<Showing>,
    keys: HeldKeys,
    settings: Settings,
    tick: u64,
    commands: Vec<Command>,
}

impl Controller for Trainer {
    /// The exercise to play from now on. If only its solution is new, the try goes on.
    type News = Exercise;
    type Command = Command;

    fn handle(&mut self, now: Now, message: Message) -> Vec<Command> {
        self.at(now, |trainer| match message {
            Message::Down(source, control) => trainer.key_down(source, control),
            Message::Up(source) => {
                let input = trainer.keys.release(&source, Some(&trainer.moment.game));
                input.into_iter().for_each(|input| trainer.input(input));
            }
            Message::Tap(control) => trainer.tap(control),
            Message::Leave => {
                trainer.keys.clear();
                trainer.input(Input::ReleaseAll);
                trainer.commands.push(Command::Left);
            }
            Message::Settings(settings) => {
                trainer.keys.take_settings(&settings);
                trainer.input(Input::Handling(settings.handling()));
                trainer.settings = settings;
            }
            Message::Wake | Message::Attend => {}
        })
    }

    fn hear(&mut self, now: Now, exercise: Exercise) -> Vec<Command> {
        self.at(now, |trainer| {
            let goes_on = trainer.exercise.solution.is_empty() && trainer.exercise.puzzle == exercise.puzzle;
            trainer.exercise = exercise;
            if !goes_on {
                trainer.entries = vec![Moment::first(&trainer.exercise)];
                trainer.go_back_to(0);
                trainer.commands.push(Command::Begun);
            }
        })
    }

    fn wake_at(&self) -> Option<u64> {
        let due = self.moment.game.next_due().filter(|_| self.moment.verdict.is_none());
        self.showing.as_ref().map(|showing| showing.next_at).or(due.map(|due| self.clock.tick_of(due)))
    }

    fn state(&self) -> State {
        if self.moment.verdict.is_some() { State::Over } else { State::Playing }
    }

    fn claims(&self, _: &Source, control: Control, _: u64) -> bool {
        match control {
            // Enter is left to the links and buttons beside the wall.
            Control::Start => self.moment.verdict.is_some(),
            Control::Pause | Control::Target => false,
            _ => true,
        }
    }
}

impl Trainer {
    pub fn new(exercise: Exercise, settings: &Settings, tick: u64) -> Self {
        let first = Moment::first(&exercise);
        let mut trainer = Self {
            exercise,
            moment: first.clone(),
            entries: vec![first],
            is_committed: false,
            clock: GameClock::start(tick, 0),
            hint: None,
            is_unanswered: false,
            showing: None,
            keys: HeldKeys::default(),
            settings: settings.clone(),
            tick,
            commands: vec![Command::Begun],
        };
        trainer.keys.take_settings(settings);
        trainer.go_back_to(0);
        trainer
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    pub fn frame(&self) -> Frame {
        let ghost = self.settings.shows_ghost(self.moment.game.rules()) && !self.exercise.is_by_projection;
        let mut frame = self.moment.frame(ghost);
        self.hint.iter().for_each(|hint| frame.suggest(hint.place));
        frame
    }

    fn at(&mut self, now: Now, act: impl FnOnce(&mut Self)) -> Vec<Command> {
        self.tick = now.tick.max(self.tick);
        if self.showing.is_some() {
            self.show_on();
        } else if self.moment.verdict.is_none() {
            let events = self.moment.game.advance(self.clock.time_at(self.tick));
            self.commands.extend(events.iter().copied().map(Command::Show));
        }
        act(self);
        std::mem::take(&mut self.commands)
    }

    fn key_down(&mut self, source: Source, control: Control) {
        match control {
            Control::Play(action) if self.showing.is_none() => {
                let game = self.moment.verdict.is_none().then_some(&self.moment.game);
                self.keys.press(source, action, game, self.tick).into_iter().for_each(|input| self.input(input));
            }
            // A pad has no button for Start.
            Control::Pause if matches!(source, Source::Pad(_)) => self.tap(Control::Start),
            _ => self.tap(control),
        }
    }

    fn tap(&mut self, control: Control) {
        let verdict = self.moment.verdict;
        match control {
            Control::Play(_) | Control::End if self.showing.is_some() => self.go_back_to(0),
            Control::Play(action) => self.input(Input::Step(action)),
            Control::Start if verdict == Some(Verdict::Solved) => self.commands.push(Command::Report(Report::Onward)),
            Control::Start if verdict.is_some() => self.go_back_to(0),
            Control::Restart => self.go_back_to(0),
            Control::Undo => self.undo(),
            Control::Hint => self.give_hint(),
            Control::End => self.show_solution(),
            Control::Grid | Control::Theme | Control::FullScreen => self.commands.push(Command::Page(control)),
            Control::Start | Control::Pause | Control::Target => {}
        }
    }

    fn input(&mut self, input: Input) {
        if self.showing.is_some() || self.moment.verdict.is_some() {
            return;
        }
        let time = self.clock.time_at(self.tick);
        if let Some(release) = self.keys.guard_soft_drop(&self.moment.game, time, Some(input)) {
            self.moment.apply(time, release);
        }
        match input {
            Input::Press(Action::HardDrop) | Input::Step(Action::HardDrop) => {
                // Without gravity only a hard drop locks. Held keys would move the next brick as it enters.
                let mut entry = self.moment.clone();
                entry.apply(time, Input::ReleaseAll);
                entry.apply(time, Input::Step(Action::HardDrop));
                self.entries.push(entry);
                (self.is_committed, self.is_unanswered, self.hint) = (false, false, None);
            }
            Input::Press(action) | Input::Step(action) => {
                self.is_committed |= matches!(action, Action::SoftDrop | Action::Hold) && self.moment.allows(action);
            }
            _ => {}
        }
        self.commands.extend(self.moment.apply(time, input).into_iter().map(Command::Show));
        let report = |verdict| if verdict == Verdict::Solved { Report::Solved } else { Report::Failed };
        self.commands.extend(self.moment.verdict.map(report).map(Command::Report));
    }

    fn undo(&mut self) {
        self.go_back_to(self.entries.len().saturating_sub(if self.is_committed { 1 } else { 2 }));
        self.commands.push(Command::Show(Event::Undo));
    }

    /// Goes on from where the `brick` of this number entered.
    fn go_back_to(&mut self, brick: usize) {
        self.entries.truncate(brick + 1);
        self.moment = self.entries[brick].clone();
        self.clock = GameClock::start(self.tick, self.moment.game.now());
        (self.is_committed, self.is_unanswered, self.hint, self.showing) = (false, false, None, None);
        self.input(Input::Handling(self.settings.handling()));
        let is_shift = |input: &Input| matches!(input, Input::Press(action) if action.shift().is_some());
        self.keys.carry_over().into_iter().filter(is_shift).for_each(|input| self.input(input));
    }
}
