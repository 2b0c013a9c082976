//! The controller of an event's page: a solo game that starts only with an attempt, and wastes none by accident.

#[cfg(test)]
mod tests;

use super::Attempt;
use crate::model::{
    env::Host,
    failure::Failure,
    input::control::{Control, Source},
    play::{
        controller::{Controller, Message, Now, State},
        setup::Setup,
        solo::{self, Solo},
    },
    settings::Settings,
    store::Store,
};

/// How long a second press gives up a race.
const SECOND_PRESS: u64 = 2000;

/// What the event allows just now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    pub may_start: bool,
    /// Attempts cost nothing, so a race restarts at one press.
    pub is_unlimited: bool,
    /// The tick at which a game must end, so that it reaches the server in time.
    pub cut_off: Option<u64>,
}

#[derive(Clone, Debug)]
pub enum News {
    Terms(Terms),
    /// The answer to [`Command::Ask`].
    Answer(Result<Attempt, Failure>),
    Solo(solo::News),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Ask the server for an attempt, with this key.
    Ask(String),
    Solo(solo::Command),
}

#[derive(Debug)]
pub struct Attempts {
    solo: Solo,
    terms: Terms,
    tab: u64,
    /// Counts the server's answers. A request that got none is repeated with the same key, and so costs nothing.
    answers: u64,
    is_asking: bool,
    /// The tick until which another press gives up the race.
    gives_up_until: u64,
}

impl Attempts {
    /// `tab` is a random number.
    pub fn new(setup: Setup, settings: &Settings, store: Store, tab: u64) -> Self {
        // As on an export, it takes no tickets of its own.
        let solo = Solo::new(setup, Host::Static, settings, store, tab);
        Self { solo, terms: Terms::default(), tab, answers: 0, is_asking: false, gives_up_until: 0 }
    }

    pub fn solo(&self) -> &Solo {
        &self.solo
    }

    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    fn has_game(&self) -> bool {
        !matches!(self.state(), State::Ready | State::Over)
    }

    /// A pause would unrank it.
    fn is_racing(&self) -> bool {
        self.has_game() && self.solo.setup().rules.options().race
    }

    fn ask(&mut self) -> Option<Command> {
        let may_ask = self.terms.may_start && !self.is_asking && !self.has_game();
        self.is_asking |= may_ask;
        may_ask.then(|| Command::Ask(format!("{}-{}", self.tab, self.answers)))
    }

    /// What a control does here, unless that is what it does in any solo game.
    fn press(&mut self, now: Now, control: Control, is_pad: bool) -> Option<Vec<Command>> {
        let say = |key| vec![Command::Solo(solo::Command::Say(key))];
        Some(match control {
            Control::Start if !self.has_game() => self.ask().into_iter().collect(),
            // A pad has one button for starting and pausing.
            Control::Pause if is_pad && !self.has_game() => self.ask().into_iter().collect(),
            Control::Restart if self.terms.is_unlimited && (self.is_racing() || !self.has_game()) => {
                let ended = self.solo.give_up(now);
                wrap(ended).into_iter().chain(self.ask()).collect()
            }
            Control::Pause | Control::Restart if self.is_racing() && now.tick < self.gives_up_until => {
                wrap(self.solo.give_up(now))
            }
            Control::Pause | Control::Restart if self.is_racing() => {
                self.gives_up_until = now.tick + SECOND_PRESS;
                say("event.press_again")
            }
            Control::Restart | Control::Hint => Vec::new(),
            _ => return None,
        })
    }

    /// Ends a game whose time is up, or that can no longer count, as a race after a reload.
    fn settle(&mut self, now: Now, mut commands: Vec<Command>) -> Vec<Command> {
        let is_late = self.terms.cut_off.is_some_and(|cut_off| cut_off <= now.tick);
        if self.has_game() && (is_late || self.solo.unranked().is_some()) {
            commands.extend(wrap(self.solo.give_up(now)));
        }
        commands
    }
}

fn wrap(commands: Vec<solo::Command>) -> Vec<Command> {
    commands.into_iter().map(Command::Solo).collect()
}

impl Controller for Attempts {
    type News = News;
    type Command = Command;

    fn handle(&mut self, now: Now, message: Message) -> Vec<Command> {
        let own = match &message {
            Message::Down(source, control) => self.press(now, *control, matches!(source, Source::Pad(_))),
            Message::Tap(control) => self.press(now, *control, false),
            Message::Leave if self.is_racing() => Some(wrap(self.solo.release_keys(now))),
            _ => None,
        };
        let commands = own.unwrap_or_else(|| wrap(self.solo.handle(now, message)));
        self.settle(now, commands)
    }

    fn hear(&mut self, now: Now, news: News) -> Vec<Command> {
        let commands = match news {
            News::Terms(terms) => {
                self.terms = terms;
                Vec::new()
            }
            News::Answer(answer) => {
                self.is_asking = false;
                self.answers += u64::from(answer != Err(Failure::Later));
                self.gives_up_until = 0;
                answer.map(|attempt| self.solo.begin_attempt(now, attempt.seed, attempt.ticket)).unwrap_or_default()
            }
            News::Solo(news) => self.solo.hear(now, news),
        };
        self.settle(now, wrap(commands))
    }

    fn wake_at(&self) -> Option<u64> {
        self.solo.wake_at().into_iter().chain(self.terms.cut_off.filter(|_| self.has_game())).min()
    }

    fn state(&self) -> State {
        self.solo.state()
    }

    fn claims(&self, source: &Source, control: Control, tick: u64) -> bool {
        self.solo.claims(source, control, tick)
    }
}
