//! What goes into the controller and what comes out.

use brickfall_engine::{Event, Summary, replay::Recorder};

use crate::model::{
    advice::Place,
    api::Ticket,
    control::Control,
    games::{FinishedGame, SavedGame, Unranked},
    settings::Settings,
};

/// A moment, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// On the page's steady clock.
    pub tick: u64,
    /// On the calendar, which may jump.
    pub unix: u64,
}

/// A key, pad button or finger.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Key(String),
    Pad(u32),
    Pointer(i32),
}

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
    /// The answer to [`Command::FetchTickets`], empty if the server gave none.
    Tickets(Vec<Ticket>),
    Settings(Settings),
    /// A game from storage, with its id. It is ignored unless it belongs on this page.
    Resume(String, SavedGame),
    /// Another tab has resumed the game with this id.
    Claimed(String),
    /// Every game starts from this moment of a replay, whose rules are the page's.
    TakeOver(Box<Recorder>),
    /// The coach's answer to the [`Command::Ask`] with this number, unless it failed to give one.
    Hint(u32, Option<Place>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A new game has begun.
    Started,
    /// More than the brick may have changed: bring the clock, the wall and all around it up to date.
    Tick,
    /// Something to be seen and heard.
    Show(Event),
    /// Tell the player something, by the key of its text.
    Say(&'static str),
    /// A control that concerns the page and not the game.
    Page(Control),
    FetchTickets(u32),
    /// Ask the coach where the brick should go. The number comes back with its answer.
    Ask(u32),
    Save(String, SavedGame),
    /// Delete the saved game with this id.
    Forget(String),
    Finished(Finished),
}

/// A game that has just ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: String,
    pub game: FinishedGame,
    pub summary: Summary,
    /// The ticket to send it with, if it is to be sent.
    pub ticket: Option<String>,
    pub unranked: Option<Unranked>,
}
