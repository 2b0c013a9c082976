//! What any game's controller looks like to the browser: messages and their times go in, and
//! commands come out. Devices and the driver know only this.

use crate::model::{
    input::control::{Control, Source},
    settings::Settings,
};

/// Players top out while pressing the play keys, so those do nothing for this long afterwards.
pub const AFTER_THE_END: u64 = 500;
/// How long Restart must be held in a long game, so that a stray press costs nothing.
pub const RESTART_HOLD: u64 = 400;

/// A moment, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// On the page's steady clock.
    pub tick: u64,
    /// On the calendar, which may jump.
    pub unix: u64,
}

/// What the player's devices and the page's timer tell a controller.
#[derive(Clone, Debug)]
pub enum Message {
    /// The time that the controller asked for has come.
    Wake,
    Down(Source, Control),
    Up(Source),
    /// A control acts once, from a click or a gesture.
    Tap(Control),
    /// The player is at this tab.
    Attend,
    /// The player went elsewhere, or their pad did.
    Leave,
    Settings(Settings),
}

/// The `data-state` of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// It has no controller yet.
    #[default]
    Loading,
    Ready,
    Countdown,
    Playing,
    Paused,
    Over,
}

impl State {
    pub fn name(self) -> &'static str {
        ["loading", "ready", "countdown", "playing", "paused", "over"][self as usize]
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing)
    }

    /// Whether a key for `control` is the game's. A play key is after the end too, if its player `is_still_playing`.
    pub fn claims(self, control: Control, is_still_playing: bool) -> bool {
        match control {
            _ if self.is_running() => true,
            Control::Play(_) => is_still_playing,
            Control::Undo | Control::Hint | Control::Target => false,
            Control::Pause | Control::End => self == Self::Paused,
            _ => true,
        }
    }
}

pub trait Controller: Send + Sync + 'static {
    /// What only this kind of game is told, such as an answer from its server.
    type News;
    /// What its page must do.
    type Command;

    /// Lets time pass up to `now`, and acts on `message`.
    fn handle(&mut self, now: Now, message: Message) -> Vec<Self::Command>;

    /// Lets time pass up to `now`, and acts on `news`.
    fn hear(&mut self, now: Now, news: Self::News) -> Vec<Self::Command>;

    /// The tick at which to send [`Message::Wake`]. There is none unless a game is running or about to.
    fn wake_at(&self) -> Option<u64>;

    fn state(&self) -> State;

    /// Whether a key for `control` is the game's at `tick`, and so not the browser's.
    fn claims(&self, source: &Source, control: Control, tick: u64) -> bool;
}
