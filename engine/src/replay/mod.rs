//! Replays: a seed plus timed inputs, as `.brickfall` files.
//!
//! A [`Recorder`] writes one while a game is played, [`Replay::decode`] reads one, a [`Playback`]
//! plays it, a [`Timeline`] seeks in it, and [`verify`] does all that a referee needs.
//! [`Stats`] are the figures of a game, in play or from its replay.

pub(crate) mod bytes;
mod error;
mod header;
mod playback;
mod record;
mod recorder;
mod seal;
mod timeline;
mod verify;

use self::bytes::Reader;
pub use self::error::ReplayError;
pub use self::header::Header;
pub use self::playback::Playback;
pub use self::record::Record;
pub use self::recorder::Recorder;
use self::seal::Seal;
pub use self::timeline::{Placed, Timeline};
pub use self::verify::{Unranked, Verified, verify};
use crate::Millis;
pub use crate::game::Stats;

/// The largest replay.
pub const MAX_BYTES: usize = 512 * 1024;
/// The longest game: six hours.
pub const MAX_TIME: Millis = 6 * 60 * 60 * 1000;

/// How a match file begins. To a release that has no matches, the last letter is a newer format.
pub(crate) const MATCH_MAGIC: &[u8] = b"BRKFM";

/// A replay that has been read. It may be the beginning of a game that is not over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    header: Header,
    records: Vec<Record>,
    seal: Option<Seal>,
}

impl Replay {
    /// Reads a file, or any part of one that ends after a whole record. Its options and starting
    /// position are checked when it is played.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.starts_with(MATCH_MAGIC) {
            return Err(ReplayError::IsMatch);
        }
        if bytes.len() > MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let read = Self::read(bytes);
        // Damage can cause any error, even `Newer`, so a wrong checksum in the seal overrules the reader.
        // An unfinished game has no seal to check, even if its last records happen to look like one.
        let is_unfinished = read.as_ref().is_ok_and(|replay| !replay.is_finished());
        if !is_unfinished && Header::begins(bytes) && Seal::is_broken(bytes) { Err(ReplayError::Damaged) } else { read }
    }

    fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        let mut reader = Reader::new(bytes);
        let header = Header::read(&mut reader)?;
        let mut replay = Self { header, records: Vec::with_capacity(bytes.len() / 2), seal: None };
        while let Some(tag) = reader.peek() {
            if tag == Seal::TAG {
                replay.seal = Some(Seal::read(&mut reader, replay.duration())?);
            } else {
                replay.records.push(Record::read(&mut reader, replay.duration())?);
            }
        }
        Ok(replay)
    }

    /// How the game was set up.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The inputs, in order.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Whether it goes on to the end of its game.
    pub fn is_finished(&self) -> bool {
        self.seal.is_some()
    }

    /// The game's clock where the replay ends, countdown included.
    pub fn duration(&self) -> Millis {
        self.seal.map(|seal| seal.end).or(self.records.last().map(|record| record.at)).unwrap_or(0)
    }
}
