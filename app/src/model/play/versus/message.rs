//! What the match's controller hears from its page, and what it asks of it.

use brickfall_engine::{
    Event,
    bot::{Answer, Question},
    versus::Target,
};

use super::{Choices, Contest, saved::Resumed};
use crate::model::input::control::Control;

#[derive(Clone, Debug)]
pub enum News {
    /// The player wants another match, from the start screen or the result.
    Choose(Choices),
    /// So many brains are ready for questions.
    BrainsReady(usize),
    /// A brain did not load, or has stopped. None is left.
    BrainsFailed,
    /// The answer to a [`Command::Ask`] for this bot.
    Answer(usize, Answer),
    /// A match from storage. It is ignored if the page has one.
    Resume(Box<Resumed>),
    /// Another page has written the match with this id. Storage now says that it is this tab's, if anyone's.
    Claimed(String, Option<u64>),
    /// The browser has brought the page back from its history, and other pages may have played its match since.
    Returned,
    /// Every match starts from this moment, until the player chooses another.
    TakeOver(Box<Contest>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A new match has begun.
    Started,
    /// The player has changed the choices.
    Chosen(Choices),
    /// The player has changed whom they attack.
    Aimed(Target),
    /// More than the bricks may have changed: bring every wall and all around them up to date.
    Tick,
    /// Something that happened to a seat, to be seen and heard.
    Show(usize, Event),
    /// A round has ended, with this seat as its winner.
    RoundOver(Option<usize>),
    /// Tell the player something, by the key of its text.
    Say(&'static str),
    /// A control that concerns the page and not the match.
    Page(Control),
    /// Load so many brains, and answer with [`News::BrainsReady`] or [`News::BrainsFailed`].
    LoadBrains(usize),
    /// Put a question to the brain of a bot, counted from 0.
    Ask(usize, Box<Question>),
    /// Store [`Versus::saved`](super::Versus::saved).
    Save,
    /// Delete the saved match with this id.
    Forget(String),
    /// The match is over. The player may have beaten a higher level than ever.
    Finished { is_record: bool },
}
