//! Replaying a finished game to learn its result.

use super::{Header, Playback, Replay, ReplayError, Seal};
use crate::{Input, Options, Summary};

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
    unranked_by_input: Option<Unranked>,
}

impl Verified {
    /// The first reason why it cannot stand on a board for games with these `options`, whatever its
    /// mode. This is how to rank a kind of Custom game.
    ///
    /// ```
    /// use brickfall_engine::replay::{self, Header, Recorder, Unranked};
    /// use brickfall_engine::{Handling, Input, Mode};
    ///
    /// let mut recorder = Recorder::new(Header::new(Mode::Custom, Handling::STANDARD, 7))?;
    /// recorder.apply(100, Input::Undo);
    /// recorder.apply(200, Input::GiveUp);
    ///
    /// let verified = replay::verify(&recorder.to_bytes())?;
    /// assert_eq!(verified.unranked, Some(Unranked::Mode));
    /// assert_eq!(verified.unranked_under(&Mode::Custom.options()), Some(Unranked::Undo));
    /// # Ok::<(), replay::ReplayError>(())
    /// ```
    pub fn unranked_under(&self, options: &Options) -> Option<Unranked> {
        Unranked::by_options(&self.header, options).or(self.unranked_by_input)
    }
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
    /// It has a record that only a seat of a versus round has.
    #[error("the game has records of a versus round")]
    Versus,
}

impl Unranked {
    pub(super) fn by_header(header: &Header) -> Option<Self> {
        if header.mode.ranking().is_none() {
            Some(Self::Mode)
        } else {
            Self::by_options(header, &header.mode.options())
        }
    }

    pub(super) fn by_options(header: &Header, options: &Options) -> Option<Self> {
        (header.options != *options || header.start.is_some()).then_some(Self::Options)
    }

    pub(super) fn by_input(header: &Header, input: Input) -> Option<Self> {
        // No wildcard here: a new kind of input must not rank until someone has decided that it may.
        match input {
            Input::Undo => Some(Self::Undo),
            Input::Pause => header.options.race.then_some(Self::Paused),
            Input::Unranked => Some(Self::Marked),
            Input::Attack(_) | Input::Outlast => Some(Self::Versus),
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
    let unranked_by_input = replay.records.iter().find_map(|record| Unranked::by_input(&header, record.input));
    let unranked = Unranked::by_header(&header).or(unranked_by_input);

    let mut playback = Playback::new(replay)?;
    playback.advance(seal.end);
    let game = playback.game();
    if game.ending().is_none() || !playback.has_played_every_record() || Seal::of(game) != seal {
        return Err(ReplayError::Mismatch);
    }
    Ok(Verified { header, summary: game.summary(), unranked, unranked_by_input })
}
