//! The errors of reading and playing a replay.

use crate::{OptionsError, StartError};

/// Why a replay cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It does not begin as a replay does.
    #[error("this is not a Brickfall replay")]
    NotAReplay,
    /// It has a version or a tag that this release does not know.
    #[error("the replay is from a newer release of Brickfall")]
    Newer,
    /// It is over [`MAX_BYTES`](super::MAX_BYTES).
    #[error("the replay is larger than the limit of 512 KiB")]
    TooLarge,
    /// It is over [`MAX_TIME`](super::MAX_TIME).
    #[error("the game is longer than the limit of 6 hours")]
    TooLong,
    /// It stops inside its header or a record.
    #[error("the replay is cut short")]
    Truncated,
    /// Its bytes are not those that were written.
    #[error("the replay is damaged")]
    Damaged,
    /// It stops before its game does.
    #[error("the replay is of a game that was not finished")]
    Unfinished,
    /// Its inputs do not lead to the end that it records.
    #[error("the replay's inputs do not lead to the result that it records")]
    Mismatch,
    /// Its handling is above [`Handling::MAX`](crate::Handling::MAX).
    #[error("the replay's handling is out of range")]
    Handling,
    /// One of its options is out of range.
    #[error("the replay's {0}")]
    Options(#[from] OptionsError),
    /// Its starting position does not suit its rules.
    #[error(transparent)]
    Start(#[from] StartError),
    /// It is a [`Match`](crate::versus::Match), where one game was wanted.
    #[error("this is a versus match, not a single game")]
    IsMatch,
    /// It is a match over [`MAX_MATCH_BYTES`](crate::versus::MAX_MATCH_BYTES).
    #[error("the match is larger than the limit of 8 MiB")]
    MatchTooLarge,
    /// The games in a match differ in their rules or bricks, take a brick back, or do not end as a round does.
    #[error("the match's games do not make up its rounds")]
    Seats,
    /// A game in a match has an attack that no other sent.
    #[error("the match has an attack that nobody sent")]
    NotSent,
}
