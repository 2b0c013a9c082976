//! How a page's islands talk. They may be in different wasm entries, which share no memory, so each
//! message crosses as JSON in a DOM event. It is delivered before [`send`] returns.

use brickfall_engine::Millis;
use leptos::{ev, prelude::window};
use serde::{Deserialize, Serialize};
use web_sys::CustomEvent;

use super::{dom, listener::on_window};
use crate::model::{replay::race::Progress, settings::working::WorkingCopy};

/// The name of the DOM event. `boot.js` sends [`PageEvent::Open`] under it, and `page.js` hears [`PageEvent::Named`].
const EVENT: &str = "brickfall:page";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PageEvent {
    /// A button with this `data-open` and `data-group` was pressed, and that part's island is awake.
    Open(Part, Option<String>),
    /// A notice is to be shown, or taken away.
    Notice(Notice, bool),
    /// An entry that has just loaded asks for [`Self::Settings`].
    AskForSettings,
    Settings(WorkingCopy),
    /// They were changed on this page, and not in another tab.
    SettingsEdited,
    /// The player has chosen this name.
    Named(String),
    /// A name waits in storage to be sent.
    NameStored,
    /// The server will not have the name that waited, for this reason.
    NameRefused(String),
    /// The game should take the keyboard's focus.
    FocusGame,
    GameStarted,
    /// The game that has just ended is the player's best.
    PersonalBest,
    /// A rival has taken their place. The game comes into view, and answers with [`Self::Progress`] if one is under way.
    RivalChosen,
    /// How the game stands, for as long as it has a rival.
    Progress(Progress),
    /// Who won the race that has just ended, in words.
    RaceResult(String),
    /// The game answers with [`Self::Game`], if one has begun.
    AskForGame,
    /// Its replay so far in base64, and its clock.
    Game(String, Millis),
    /// A game has ended, or the finished games in storage have changed otherwise.
    GameStored,
    /// The server has saved a game, under this name.
    GameSaved(Option<String>),
    GameRefused,
}

/// A part of a page that loads on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Settings,
    Boards,
    Rival,
}

/// Something that could not be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// Storage is blocked or full.
    Storage,
    /// Something in storage could not be read.
    Damaged,
    /// The server has not been given the latest settings.
    Settings,
    /// The server has not been given a finished game, or a name.
    Scores,
    /// The server refused a name that had waited.
    Name,
}

impl Notice {
    pub const ALL: [Self; 5] = [Self::Storage, Self::Damaged, Self::Settings, Self::Scores, Self::Name];

    pub fn name(self) -> &'static str {
        ["storage", "damaged", "settings", "scores", "name"][self as usize]
    }
}

pub fn send(event: &PageEvent) {
    dom::dispatch(&window(), EVENT, &serde_json::to_string(event).unwrap_or_default());
}

/// Hears every message, the sender's own too, until the current owner ends.
pub fn listen(hear: impl Fn(PageEvent) + 'static) {
    fn boxed(hear: Box<dyn Fn(PageEvent)>) {
        on_window(ev::Custom::<CustomEvent>::new(EVENT), move |event| {
            if let Ok(event) = serde_json::from_str(&event.detail().as_string().unwrap_or_default()) {
                hear(event);
            }
        });
    }
    boxed(Box::new(hear));
}
