//! Replaying a finished game to learn its result.

use super::{Header, Playback, Replay, ReplayError, Seal};
use crate::{Input, Summary};

/// A finished game whose inputs lead to its result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// How it was set up.
    pub header: Header,
    /// Its result.
    pub summary: Summary,
    /// The first reason why it cannot be ranked, if there is one. Its seed is the caller's to check.
    pub unranked: Option<Unranked>,
}

/// Why a valid game cannot stand on a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unranked {
    /// Its mode has no leaderboard.
    #[error("this mode has no leaderboard")]
    Mode,
    /// It has other options than its mode, or a starting position.
    #[error("the game's rule options are not those of its mode")]
    Options,
    /// It has an undo.
    #[error("the game has an undo")]
    Undo,
    /// It is a race with a pause.
    #[error("the race was paused")]
    Paused,
    /// It has an [`Input::Unranked`].
    #[error("the game is marked as unranked")]
    Marked,
}

impl Unranked {
    pub(super) fn by_header(header: &Header) -> Option<Self> {
        if header.mode.ranking().is_none() {
            Some(Self::Mode)
        } else {
            (header.options != header.mode.options() || header.start.is_some()).then_some(Self::Options)
        }
    }

    pub(super) fn by_input(header: &Header, input: Input) -> Option<Self> {
        // No wildcard here: a new kind of input must not rank until someone has decided that it may.
        match input {
            Input::Undo => Some(Self::Undo),
            Input::Pause => header.options.race.then_some(Self::Paused),
            Input::Unranked => Some(Self::Marked),
            Input::Press(_)
            | Input::Release(_)
            | Input::Step(_)
            | Input::ReleaseAll
            | Input::Handling(_)
            | Input::GiveUp => None,
        }
    }
}

/// Reads a whole `.brickfall` file, plays it, and checks that it ends as it says.
pub fn verify(bytes: &[u8]) -> Result<Verified, ReplayError> {
    let replay = Replay::decode(bytes)?;
    let seal = replay.seal.ok_or(ReplayError::Unfinished)?;
    let header = replay.header.clone();
    let unranked = Unranked::by_header(&header)
        .or_else(|| replay.records.iter().find_map(|record| Unranked::by_input(&header, record.input)));

    let mut playback = Playback::new(replay)?;
    playback.advance(seal.end);
    let game = playback.game();
    if game.ending().is_none() || !playback.has_played_every_record() || Seal::of(game) != seal {
        return Err(ReplayError::Mismatch);
    }
    Ok(Verified { header, summary: game.summary(), unranked })
}
