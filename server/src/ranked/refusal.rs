//! Why a game is not ranked.

use brickfall_engine::{
    Date,
    replay::{self, ReplayError, Unranked},
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the ticket was not issued by this site")]
    TicketInvalid,
    #[error("the ticket is older than the limit of a week")]
    TicketExpired,
    #[error("the replay is not in base64")]
    NotBase64,
    #[error("the replay is larger than the limit of {} KiB", replay::MAX_BYTES / 1024)]
    TooLarge,
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Unranked(#[from] Unranked),
    #[error("the game is of the mode {played}, but its ticket is for {permitted}")]
    WrongMode { played: &'static str, permitted: String },
    #[error("the game's seed is not the one on its ticket")]
    WrongSeed,
    #[error("the game lasted more than five minutes longer than its ticket has existed")]
    LongerThanTicket,
    #[error("the Daily board of {0} has closed")]
    DayClosed(Date),
    #[error("the Daily board of {0} has not opened; the device's clock may be wrong")]
    DayNotOpen(Date),
}
