//! A play page without its browser: messages and their times go in, commands come out.
//!
//! Countdown, pause, restart, resume and ranked status are decided here and nowhere else.

mod coaching;
mod controls;
mod lifecycle;
mod message;
mod run;
#[cfg(test)]
mod tests;

use brickfall_engine::{Action, Figure, Frame, Game, Handling, Input, Millis, replay::Recorder};

pub use self::message::{Command, Finished, Message, Now, Source};
use self::{coaching::Coaching, run::Run};
use super::{
    env::Host,
    games::Unranked,
    settings::{Settings, fields},
    setup::Setup,
    tickets::TicketPool,
};

/// How often a running clock on the page is redrawn. It is odd so that every digit moves.
const CLOCK_TICK: u64 = 53;

/// The `data-state` of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Ready,
    Countdown,
    Playing,
    Paused,
    Over,
}

impl State {
    pub fn name(self) -> &'static str {
        ["ready", "countdown", "playing", "paused", "over"][self as usize]
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Ready,
    /// Start was pressed, and the visit's first tickets have until this tick to come.
    Waiting {
        until: u64,
    },
    /// The game's clock read `clock` at the tick `since`.
    Running {
        since: u64,
        clock: Millis,
    },
    Paused,
    Over {
        since: u64,
    },
}

#[derive(Debug)]
pub struct Controller {
    setup: Setup,
    host: Host,
    /// Tells this tab from others, and seeds the games that have no ticket.
    tab: u64,
    handling: Handling,
    ghost: bool,
    drop_guard: bool,
    tickets: TicketPool,
    phase: Phase,
    run: Option<Run>,
    /// The moment of a replay that every game on this page starts from, if the page took one over.
    origin: Option<Recorder>,
    coaching: Coaching,
    games_started: u64,
    /// The keys and buttons that are down.
    down: Vec<(Source, Action)>,
    /// The Restart key that is being held, and the tick at which it acts.
    restarting: Option<(Source, u64)>,
    /// The tick at which a brick last locked by itself.
    self_locked: Option<u64>,
    now: Now,
    commands: Vec<Command>,
}

impl Controller {
    /// `tab` is a random number.
    pub fn new(setup: Setup, host: Host, settings: &Settings, tab: u64) -> Self {
        let mut controller = Self {
            setup,
            host,
            tab,
            handling: Handling::STANDARD,
            ghost: false,
            drop_guard: true,
            tickets: TicketPool::default(),
            phase: Phase::Ready,
            run: None,
            origin: None,
            coaching: Coaching::default(),
            games_started: 0,
            down: Vec::new(),
            restarting: None,
            self_locked: None,
            now: Now::default(),
            commands: Vec::new(),
        };
        controller.take_settings(settings);
        controller
    }

    /// Lets time pass up to `now`, acts on `message`, and returns what the page must do about it.
    /// After that the page draws [`Self::frame`] and sleeps until [`Self::wake_at`].
    pub fn handle(&mut self, now: Now, message: Message) -> Vec<Command> {
        self.now = Now { tick: now.tick.max(self.now.tick), ..now };
        self.catch_up();
        match message {
            Message::Wake => self.commands.extend(self.shows_clock().then_some(Command::Tick)),
            Message::Down(source, control) => self.key_down(source, control),
            Message::Up(source) => self.key_up(source),
            Message::Tap(control) => self.tap(control),
            Message::Attend => self.order_tickets(),
            Message::Leave => self.pause(),
            Message::Tickets(tickets) => self.take_tickets(tickets),
            Message::Settings(settings) => self.take_settings(&settings),
            Message::Resume(id, saved) => self.resume_saved(id, &saved),
            Message::Claimed(id) => self.let_go(&id),
            Message::TakeOver(origin) => self.take_over(*origin),
            Message::Hint(question, answer) => self.take_hint(question, answer),
        }
        std::mem::take(&mut self.commands)
    }

    /// The tick at which to send [`Message::Wake`]. There is none unless a game is running or about to.
    pub fn wake_at(&self) -> Option<u64> {
        match (self.phase, self.game()) {
            (Phase::Waiting { until }, _) => Some(until),
            (Phase::Running { since, clock }, Some(game)) => {
                let due = game.next_due().map(|due| since + u64::from(due - clock));
                let tick =
                    self.shows_clock().then(|| self.now.tick + CLOCK_TICK - (self.now.tick - since) % CLOCK_TICK);
                [due, tick, self.restarting.as_ref().map(|(_, at)| *at)].into_iter().flatten().min()
            }
            _ => None,
        }
    }

    pub fn state(&self) -> State {
        match self.phase {
            Phase::Ready | Phase::Waiting { .. } => State::Ready,
            Phase::Running { .. } if self.game().is_some_and(Game::is_counting_down) => State::Countdown,
            Phase::Running { .. } => State::Playing,
            Phase::Paused => State::Paused,
            Phase::Over { .. } => State::Over,
        }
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
            None if self.starts_as_practice() => Some(Unranked::Practice),
            None => self.setup.seed.map(|_| Unranked::Seed),
        }
    }

    pub fn has_undo(&self) -> bool {
        self.run.as_ref().is_some_and(Run::has_undo)
    }

    /// Whether games on this page can be ranked, on a server or on this device.
    fn counts(&self) -> bool {
        self.host != Host::Embed && self.setup.mode.ranking().is_some()
    }

    fn shows_clock(&self) -> bool {
        self.setup.shows(Figure::Time)
    }

    fn take_settings(&mut self, settings: &Settings) {
        self.drop_guard = settings.is_on(fields::DROP_GUARD);
        self.ghost = settings.shows_ghost(&self.setup.rules);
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
