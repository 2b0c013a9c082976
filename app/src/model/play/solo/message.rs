//! What the solo controller hears from its page, and what it asks of it.

use brickfall_engine::{Event, Summary, replay::Recorder};

use crate::model::{
    api::Ticket,
    coach::advice::Hint,
    input::control::Control,
    play::report::Tally,
    scores::games::{FinishedGame, SavedGame},
};

#[derive(Clone, Debug)]
pub enum News {
    /// The answer to [`Command::FetchTickets`], empty if the server gave none.
    Tickets(Vec<Ticket>),
    /// A game from storage, with its id. It is ignored unless it belongs on this page.
    Resume(String, SavedGame),
    /// Another page has written the game with this id. Storage now says that it is this tab's, if anyone's.
    Claimed(String, Option<u64>),
    /// The browser has brought the page back from its history, and other pages may have played its game since.
    Returned,
    /// Every game starts from this moment of a replay, whose rules are the page's.
    TakeOver(Box<Recorder>),
    /// The coach's answer to the [`Command::Ask`] with this number, unless it failed to give one.
    Hint(u32, Option<Hint>),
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
    Finished(Box<Finished>),
}

/// A game that has just ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: String,
    pub game: FinishedGame,
    pub summary: Summary,
    pub tally: Tally,
    /// The ticket to send it with, if it is to be sent.
    pub ticket: Option<String>,
}
