//! The controller of a room's page. Its `Client` plays the games and speaks the protocol. It adds the player's keys,
//! whom they follow, and when they are called.

mod controls;
mod happenings;
mod message;
mod sight;
#[cfg(test)]
mod tests;

use brickfall_engine::{Game, Handling, Input, Millis, Mode, versus::Target};
use brickfall_live::{
    client::Client,
    protocol::{Reason, Request},
};

pub use self::{
    message::{Command, News, Purpose},
    sight::{Link, Stage},
};
use crate::model::{
    input::control::{Control, Source},
    play::{
        clock::BEAT,
        controller::{AFTER_THE_END, Controller, Message, Now, State},
        held::HeldKeys,
        waiting::Waiting,
    },
    settings::Settings,
};

#[derive(Debug)]
pub struct Live {
    client: Client,
    link: Link,
    /// The event that the room's match belongs to. It outlasts the room, as it is the way on.
    event: Option<String>,
    /// The player was ready before they came, in the queue for a quick match.
    is_eager: bool,
    /// Someone else was ready when the room last changed, and the player was not.
    is_awaited: bool,
    /// The last round that the page has shown under way.
    shown_round: Option<u32>,
    /// A round has ended, and the page has not yet said who won it.
    is_verdict_due: bool,
    handling: Handling,
    ghost: bool,
    target: Target,
    keys: HeldKeys,
    /// The key that is being held to give up, and the tick at which it acts.
    giving_up: Option<(Source, u64)>,
    /// The last tick at which the player's keys acted on a game.
    played_at: Option<u64>,
    /// The seat in the large place, and the tick at which it makes way, once its game has ended.
    followed: usize,
    moves_on_at: Option<u64>,
    /// The last match's file, which a room sends only once, and what it is wanted for until it comes.
    file: Option<Vec<u8>>,
    wanted: Option<Purpose>,
    redraw_at: Option<u64>,
    tick: u64,
    commands: Vec<Command>,
}

impl Controller for Live {
    type News = News;
    type Command = Command;

    fn handle(&mut self, now: Now, message: Message) -> Vec<Command> {
        self.at(now, |live| match message {
            Message::Wake | Message::Attend => {}
            Message::Down(source, control) => live.key_down(source, control),
            Message::Up(source) => live.key_up(&source),
            Message::Tap(control) => live.tap(control),
            Message::Leave => live.release_keys(),
            Message::Settings(settings) => live.take_settings(&settings),
        })
    }

    fn hear(&mut self, now: Now, news: News) -> Vec<Command> {
        self.at(now, |live| match news {
            News::Open => live.set_link(Link::Up),
            News::Frame(frame) => live.client.hear(live.tick, &frame),
            News::Down if live.link == Link::Renewing => live.set_link(Link::Opening),
            News::Down => live.set_link(Link::Down),
            // The rival has declined, and the room ended before this player came.
            News::Ended(Reason::NoRoom) if live.is_eager => live.set_link(Link::Closed(Reason::Unconfirmed)),
            // The code was right a moment ago.
            News::Ended(Reason::NoRoom) if live.stage() != Stage::Outside => {
                live.set_link(Link::Closed(Reason::Closed));
            }
            News::Ended(reason) => live.set_link(Link::Closed(reason)),
            News::Reconnect => live.reconnect(Link::Renewing),
            News::Request(request) => live.client.request(request),
            News::Follow(seat) if live.is_following() => live.follow(seat),
            News::Follow(_) => {}
            News::File(purpose) => live.want_file(purpose),
        })
    }

    fn wake_at(&self) -> Option<u64> {
        let giving_up = self.giving_up.as_ref().map(|&(_, at)| at);
        [self.client.wake_at(), self.redraw_at, self.moves_on_at, giving_up].into_iter().flatten().min()
    }

    /// For the devices, a game runs only while the player has one: a watcher may scroll, and press buttons.
    fn state(&self) -> State {
        match in_play(&self.client) {
            Some(game) if game.is_counting_down() => State::Countdown,
            Some(_) => State::Playing,
            None if self.stage() == Stage::Result => State::Over,
            None => State::Ready,
        }
    }

    fn claims(&self, source: &Source, control: Control, tick: u64) -> bool {
        let is_still_playing = self.has_just_played(tick) || self.keys.is_down(source);
        let has_a_use = matches!(control, Control::Play(_)) && self.stage() == Stage::Match;
        self.state().claims(control, has_a_use || is_still_playing)
    }
}

impl Live {
    /// A player who `is_eager` is ready as soon as the room of their quick match asks.
    pub fn new(settings: &Settings, is_eager: bool) -> Self {
        let mut live = Self {
            client: Client::default(),
            link: Link::default(),
            event: None,
            is_eager,
            is_awaited: false,
            shown_round: None,
            is_verdict_due: false,
            handling: Handling::STANDARD,
            ghost: false,
            target: Target::default(),
            keys: HeldKeys::default(),
            giving_up: None,
            played_at: None,
            followed: 0,
            moves_on_at: None,
            file: None,
            wanted: None,
            redraw_at: None,
            tick: 0,
            commands: Vec::new(),
        };
        live.take_settings(settings);
        live
    }

    /// Lets time pass up to `now`, acts, and returns what the page must do about it.
    fn at(&mut self, now: Now, act: impl FnOnce(&mut Self)) -> Vec<Command> {
        self.tick = now.tick.max(self.tick);
        self.catch_up();
        act(self);
        self.take_happenings();
        if self.client.is_stalled(self.tick) {
            self.reconnect(Link::Down);
        }
        self.redraw_at = self.until_redraw().map(|wait| self.tick + wait);
        self.commands.extend(self.client.take_frames().into_iter().map(Command::Send));
        std::mem::take(&mut self.commands)
    }

    fn catch_up(&mut self) {
        if in_play(&self.client).is_some() {
            self.played_at = Some(self.tick);
            self.guard_soft_drop(self.time(), None);
        }
        self.client.advance(self.tick);
        self.take_happenings();
        if self.giving_up.take_if(|&mut (_, at)| at <= self.tick).is_some() {
            self.input(Input::GiveUp);
        }
        if self.moves_on_at.take_if(|&mut at| at <= self.tick).is_some() {
            self.follow_one_who_stands();
        }
        if self.redraw_at.is_some_and(|at| at <= self.tick) {
            self.commands.push(Command::Tick);
        }
    }

    /// The wait until a countdown, a clock or the player's meter next changes, none of which the room announces.
    fn until_redraw(&self) -> Option<u64> {
        if let Some(left) = self.time_left() {
            return left.checked_sub(1).map(|left| left % 1000 + 1);
        }
        self.round().filter(|round| round.end().is_none())?;
        let (time, ripening) = (self.time(), in_play(&self.client).and_then(Waiting::next_change));
        let next = ripening.into_iter().fold((time / BEAT + 1) * BEAT, Millis::min);
        Some(next.saturating_sub(time).max(1).into())
    }

    fn set_link(&mut self, link: Link) {
        match link {
            Link::Up => {
                // Another match may have been played meanwhile.
                self.file = None;
                self.client.connect(self.tick);
            }
            // A result can still be read when its room has ended.
            Link::Closed(Reason::Stopped | Reason::Lost | Reason::Closed) if self.stage() == Stage::Result => {
                self.client.disconnect();
            }
            Link::Closed(_) => self.client = Client::default(),
            _ => self.client.disconnect(),
        }
        self.link = link;
        self.commands.push(Command::Redraw);
    }

    fn reconnect(&mut self, meanwhile: Link) {
        self.set_link(meanwhile);
        self.commands.push(Command::Reconnect);
    }

    fn want_file(&mut self, purpose: Purpose) {
        match &self.file {
            Some(file) => self.commands.push(Command::File(purpose, file.clone())),
            None => {
                self.wanted = Some(purpose);
                self.client.request(Request::File);
            }
        }
    }

    fn take_settings(&mut self, settings: &Settings) {
        self.keys.take_settings(settings);
        self.ghost = settings.shows_ghost(&Mode::Versus.into());
        self.handling = settings.handling();
        self.record_handling();
        self.commands.push(Command::Redraw);
    }

    fn record_handling(&mut self) {
        if in_play(&self.client).is_some_and(|game| game.handling() != self.handling) {
            self.input(Input::Handling(self.handling));
        }
    }

    fn has_just_played(&self, tick: u64) -> bool {
        self.played_at.is_some_and(|at| tick < at + AFTER_THE_END)
    }
}

/// The player's game, while their keys act on it.
fn in_play(client: &Client) -> Option<&Game> {
    let round = client.round().filter(|round| round.end().is_none())?;
    Some(round.seat(round.my_seat()?).game()).filter(|game| game.ending().is_none())
}
