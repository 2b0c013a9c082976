//! The controller of a match against bots, and what a match shows and says.
//!
//! The bots' pilots press their keys here. Their brains are elsewhere, and are reached by commands and news.

pub mod choices;
mod contest;
mod controls;
mod lifecycle;
mod message;
pub mod narrator;
pub mod outcome;
pub mod plate;
pub mod saved;
pub mod sound;
mod take_over;
#[cfg(test)]
mod tests;

use brickfall_engine::{Handling, Input, Millis, Mode, bot::Level, versus::Target};

use self::saved::SavedMatch;
pub use self::{
    choices::Choices,
    contest::{Contest, is_playable},
    message::{Command, News},
};
use super::{
    clock::{BEAT, GameClock},
    controller::{AFTER_THE_END, Controller, Message, Now, State},
    held::HeldKeys,
    waiting::Waiting,
};
use crate::model::{
    input::control::{Control, Source},
    settings::Settings,
    store::Store,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Ready,
    Running(GameClock),
    /// The end of a round stays in sight, and the next begins at this tick.
    Between {
        until: u64,
    },
    Paused,
    Over {
        since: u64,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Brains {
    ordered: usize,
    ready: usize,
    failed: bool,
}

#[derive(Debug)]
pub struct Versus {
    choices: Choices,
    /// The player's name, for the match's file.
    name: String,
    store: Store,
    beaten: Option<Level>,
    /// Tells this tab from others, and seeds its rounds.
    tab: u64,
    rounds_started: u64,
    handling: Handling,
    ghost: bool,
    target: Target,
    phase: Phase,
    /// The match at hand, and the id under which it is saved.
    contest: Option<Contest>,
    id: String,
    /// The moment that every match on this page starts from, if the page took one over.
    origin: Option<Contest>,
    brains: Brains,
    /// The player has asked to start or to go on, which happens once the brains are ready.
    is_eager: bool,
    keys: HeldKeys,
    /// The Restart key that is being held, and the tick at which it acts.
    restarting: Option<(Source, u64)>,
    saved_at: u64,
    now: Now,
    commands: Vec<Command>,
}

impl Controller for Versus {
    type News = News;
    type Command = Command;

    fn handle(&mut self, now: Now, message: Message) -> Vec<Command> {
        self.at(now, |versus| match message {
            Message::Wake => {}
            Message::Down(source, control) => versus.key_down(source, control),
            Message::Up(source) => versus.key_up(&source),
            Message::Tap(control) => versus.tap(control),
            Message::Attend => versus.attend(),
            Message::Leave => versus.pause(),
            Message::Settings(settings) => versus.take_settings(&settings),
        })
    }

    fn hear(&mut self, now: Now, news: News) -> Vec<Command> {
        self.at(now, |versus| match news {
            News::Choose(choices) => versus.choose(choices),
            News::BrainsReady(count) => versus.take_brains(count),
            News::BrainsFailed => versus.lose_brains(),
            News::Answer(bot, answer) => versus.contest.iter_mut().for_each(|contest| contest.hear(bot, answer)),
            News::Resume(saved) => versus.resume_saved(*saved),
            News::Claimed(id, tab) => versus.let_go(&id, tab),
            News::Returned => versus.put_down(),
            News::TakeOver(origin) => versus.take_over(*origin),
        })
    }

    fn wake_at(&self) -> Option<u64> {
        let own = match (self.phase, &self.contest) {
            (Phase::Running(clock), Some(contest)) => {
                clock.tick_of(contest.next_due().unwrap_or(Millis::MAX).min(next_redraw(contest)))
            }
            (Phase::Between { until }, _) => until,
            _ => return None,
        };
        Some(self.restarting.as_ref().map_or(own, |&(_, at)| own.min(at)))
    }

    fn state(&self) -> State {
        let counts_down = |contest: &Contest| contest.my_game().is_counting_down();
        match self.phase {
            Phase::Ready => State::Ready,
            Phase::Running(_) if !self.contest.as_ref().is_some_and(counts_down) => State::Playing,
            Phase::Running(_) | Phase::Between { .. } => State::Countdown,
            Phase::Paused => State::Paused,
            Phase::Over { .. } => State::Over,
        }
    }

    fn claims(&self, source: &Source, control: Control, tick: u64) -> bool {
        let is_still_playing = |since| tick < since + AFTER_THE_END || self.keys.is_down(source);
        self.state().claims(control, matches!(self.phase, Phase::Over { since } if is_still_playing(since)))
    }
}

impl Versus {
    /// `tab` is a random number.
    pub fn new(choices: Choices, name: &str, settings: &Settings, store: Store, tab: u64) -> Self {
        let mut controller = Self {
            choices,
            name: name.to_owned(),
            beaten: store.beaten(),
            store,
            tab,
            rounds_started: 0,
            handling: Handling::STANDARD,
            ghost: false,
            target: Target::default(),
            phase: Phase::Ready,
            contest: None,
            id: String::new(),
            origin: None,
            brains: Brains::default(),
            is_eager: false,
            keys: HeldKeys::default(),
            restarting: None,
            saved_at: 0,
            now: Now::default(),
            commands: Vec::new(),
        };
        controller.take_settings(settings);
        controller
    }

    /// Lets time pass up to `now`, acts, and returns what the page must do about it.
    fn at(&mut self, now: Now, act: impl FnOnce(&mut Self)) -> Vec<Command> {
        self.now = Now { tick: now.tick.max(self.now.tick), ..now };
        self.catch_up();
        act(self);
        if let (Phase::Running(_), Some(contest)) = (self.phase, &mut self.contest) {
            self.commands.extend(contest.questions().map(|(bot, question)| Command::Ask(bot, question.into())));
        }
        std::mem::take(&mut self.commands)
    }

    pub fn choices(&self) -> Choices {
        self.choices
    }

    /// The match on the walls, if only one that waits to be taken over.
    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref().or(self.origin.as_ref())
    }

    pub fn target(&self) -> Target {
        self.target
    }

    /// The highest level that the player has beaten.
    pub fn beaten(&self) -> Option<Level> {
        self.beaten
    }

    pub fn shows_ghost(&self) -> bool {
        self.ghost
    }

    /// The key of the text that says why the match does not run, if that is because of the brains.
    pub fn hindrance(&self) -> Option<&'static str> {
        if self.brains.failed { Some("versus.brains_failed") } else { self.is_eager.then_some("versus.brains_loading") }
    }

    /// The match at hand with its id, unless it is over. Between two rounds it is saved as the next one begins.
    /// One that was taken over is not saved: its link leads back to its moment.
    pub fn saved(&self) -> Option<(&str, SavedMatch)> {
        let contest = self.contest.as_ref().filter(|contest| self.state() != State::Over && !contest.is_taken_over)?;
        let next = if contest.round().is_over() { Some(self.next_round()?) } else { None };
        let contest = next.as_ref().unwrap_or(contest);
        Some((&self.id, SavedMatch::of(contest, self.target, self.choices.seed, self.tab, self.now.unix)))
    }

    fn take_settings(&mut self, settings: &Settings) {
        self.keys.take_settings(settings);
        self.ghost = settings.shows_ghost(&Mode::Versus.into());
        self.handling = settings.handling();
        self.record_handling();
        self.commands.push(Command::Tick);
    }

    fn record_handling(&mut self) {
        let is_running = matches!(self.phase, Phase::Running(_));
        if is_running && self.contest.as_ref().is_some_and(|contest| contest.my_game().handling() != self.handling) {
            self.input(Input::Handling(self.handling));
        }
    }
}

/// When the countdown, the clock or a meter next changes, none of which is an event of the round.
fn next_redraw(contest: &Contest) -> Millis {
    let round = contest.round();
    let ripenings = round.seats().iter().filter_map(|seat| Waiting::next_change(seat.game()));
    ripenings.fold((round.now() / BEAT + 1) * BEAT, Millis::min)
}
