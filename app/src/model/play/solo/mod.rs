//! The controller of a game that is played alone.
//!
//! Countdown, pause, restart, ranked status and whether a saved game may go on are decided here and nowhere else.

#[cfg(feature = "event")]
mod attempt;
mod coaching;
mod controls;
mod lifecycle;
mod message;
mod run;
#[cfg(test)]
mod tests;

use brickfall_engine::{Figure, Frame, Game, Handling, Input, replay::Recorder};

pub use self::message::{Command, Finished, News};
use self::{coaching::Coaching, run::Run};
use super::{
    clock::{self, GameClock},
    controller::{AFTER_THE_END, Controller, Message, Now, State},
    figures,
    held::HeldKeys,
    setup::Setup,
};
use crate::model::{
    env::Host,
    input::control::{Control, Source},
    scores::{
        games::Unranked,
        tickets::{Lateness, TicketPool},
    },
    settings::{Settings, fields},
    store::Store,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Ready,
    Running(GameClock),
    Paused,
    Over { since: u64 },
}

#[derive(Debug)]
pub struct Solo {
    setup: Setup,
    host: Host,
    /// Tells this tab from others, and seeds the games that have no ticket.
    tab: u64,
    handling: Handling,
    ghost: bool,
    shows_clock: bool,
    tickets: TicketPool,
    /// Start was pressed, and the tickets that are on their way have until this tick to come.
    starts_by: Option<u64>,
    phase: Phase,
    run: Option<Run>,
    /// The moment of a replay that every game on this page starts from, if the page took one over.
    origin: Option<Recorder>,
    coaching: Coaching,
    games_started: u64,
    keys: HeldKeys,
    /// The Restart key that is being held, and the tick at which it acts.
    restarting: Option<(Source, u64)>,
    now: Now,
    commands: Vec<Command>,
}

impl Controller for Solo {
    type News = News;
    type Command = Command;

    fn handle(&mut self, now: Now, message: Message) -> Vec<Command> {
        self.at(now, |solo| match message {
            Message::Wake => solo.commands.extend(solo.shows_clock.then_some(Command::Tick)),
            Message::Down(source, control) => solo.key_down(source, control),
            Message::Up(source) => solo.key_up(&source),
            Message::Tap(control) => solo.tap(control),
            Message::Attend => solo.attend(),
            Message::Leave => solo.pause(),
            Message::Settings(settings) => solo.take_settings(&settings),
        })
    }

    fn hear(&mut self, now: Now, news: News) -> Vec<Command> {
        self.at(now, |solo| match news {
            News::Tickets(tickets) => solo.take_tickets(tickets),
            News::Resume(id, saved) => solo.resume_saved(id, &saved),
            News::Claimed(id, tab) => solo.let_go(&id, tab),
            News::Returned => solo.put_down(),
            News::TakeOver(origin) => solo.take_over(*origin),
            News::Hint(question, answer) => solo.take_hint(question, answer),
        })
    }

    fn wake_at(&self) -> Option<u64> {
        match (self.phase, self.game()) {
            (Phase::Running(clock), Some(game)) => {
                let due = game.next_due().map(|due| clock.tick_of(due));
                let redraw = self.shows_clock.then(|| clock.next_redraw(self.now.tick));
                [due, redraw, self.restarting.as_ref().map(|(_, at)| *at)].into_iter().flatten().min()
            }
            _ => self.starts_by,
        }
    }

    fn state(&self) -> State {
        match self.phase {
            Phase::Ready => State::Ready,
            Phase::Running(_) if self.game().is_some_and(Game::is_counting_down) => State::Countdown,
            Phase::Running(_) => State::Playing,
            Phase::Paused => State::Paused,
            Phase::Over { .. } => State::Over,
        }
    }

    fn claims(&self, source: &Source, control: Control, tick: u64) -> bool {
        let is_still_playing = |since| tick < since + AFTER_THE_END || self.keys.is_down(source);
        self.state().claims(control, matches!(self.phase, Phase::Over { since } if is_still_playing(since)))
    }
}

impl Solo {
    /// `tab` is a random number.
    pub fn new(setup: Setup, host: Host, settings: &Settings, store: Store, tab: u64) -> Self {
        let mut controller = Self {
            setup,
            host,
            tab,
            handling: Handling::STANDARD,
            ghost: false,
            shows_clock: false,
            tickets: TicketPool::new(store, setup.mode),
            starts_by: None,
            phase: Phase::Ready,
            run: None,
            origin: None,
            coaching: Coaching::default(),
            games_started: 0,
            keys: HeldKeys::default(),
            restarting: None,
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
        std::mem::take(&mut self.commands)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> Option<&Game> {
        self.run.as_ref().map(|run| run.recorder.game())
    }

    /// The game with its replay so far.
    pub fn recorder(&self) -> Option<&Recorder> {
        self.run.as_ref().map(|run| &run.recorder).or(self.origin.as_ref())
    }

    pub fn frame(&self) -> Frame {
        let Some(recorder) = self.recorder() else { return Frame::empty(&self.setup.rules) };
        let mut frame = Frame::of(recorder.game(), self.ghost);
        self.coaching.place.into_iter().for_each(|place| frame.suggest(place));
        frame
    }

    /// Why the game at hand does not count, if its mode would.
    pub fn unranked(&self) -> Option<Unranked> {
        match &self.run {
            _ if !self.counts() => None,
            Some(run) => run.unranked(self.setup.seed.is_some()),
            None => self.help_at_start().or(self.setup.seed.map(|_| Unranked::Seed)),
        }
    }

    /// What the server will make of the ranked game at hand, if that is not what its player would expect.
    pub fn lateness(&self) -> Option<Lateness> {
        self.run.as_ref().filter(|_| self.state() != State::Over)?.lateness(self.now.unix)
    }

    /// The id of the game at hand.
    pub fn id(&self) -> Option<&str> {
        self.run.as_ref().map(|run| run.id.as_str())
    }

    /// The steps of the countdown that are left, while it runs.
    pub fn countdown(&self) -> Option<u32> {
        self.game().filter(|_| self.state().is_running()).and_then(clock::beats_left)
    }

    pub fn has_undo(&self) -> bool {
        self.run.as_ref().is_some_and(Run::has_undo)
    }

    /// Whether games on this page can be ranked, on a server or on this device.
    fn counts(&self) -> bool {
        self.host != Host::Embed && self.setup.mode.ranking().is_some()
    }

    fn take_settings(&mut self, settings: &Settings) {
        self.keys.take_settings(settings);
        self.ghost = settings.shows_ghost(&self.setup.rules);
        // A rival moves with the clock of a race, even where that is hidden.
        self.shows_clock = self.setup.rules.options().race || figures::is_shown(Figure::Time, &self.setup, settings);
        self.set_finesse(settings.choice(fields::FINESSE));
        self.handling = settings.handling();
        self.record_handling();
        self.commands.push(Command::Tick);
    }

    fn record_handling(&mut self) {
        if self.state().is_running() && self.game().is_some_and(|game| game.handling() != self.handling) {
            self.input(Input::Handling(self.handling));
        }
    }
}
