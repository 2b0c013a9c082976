//! Telling the player what could not be kept. The page holds each notice, hidden.

use super::dom;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Storage is blocked or full.
    Storage,
    /// Something in storage could not be read.
    Damaged,
    /// The server has not been given the latest settings.
    Settings,
    /// The server has not been given a finished game.
    Scores,
}

impl Notice {
    pub const ALL: [Self; 4] = [Self::Storage, Self::Damaged, Self::Settings, Self::Scores];

    pub fn name(self) -> &'static str {
        ["storage", "damaged", "settings", "scores"][self as usize]
    }

    /// Shows or hides it, unless the player has dismissed it.
    pub fn show(self, shown: bool) {
        if let Some(notice) = dom::find(&["[data-notice=", self.name(), "]"].concat()) {
            notice.set_hidden(!shown);
        }
    }
}
