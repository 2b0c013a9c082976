//! A replay's last record: the end time and two checksums.
//!
//! One covers the result and catches an engine that plays differently. The other covers every earlier byte
//! and catches damage. The record has a fixed size, so it can be found from the end of a file whose
//! middle cannot be read.

use super::bytes::{Reader, checksum};
use super::header::block_byte;
use super::{MAX_TIME, ReplayError};
use crate::{Game, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Seal {
    pub end: Millis,
    result: u32,
}

impl Seal {
    pub const TAG: u8 = 0x7F;
    const MARK: &[u8] = b"\x7FEND";
    pub const SIZE: usize = Self::MARK.len() + 3 * 4;

    pub fn of(game: &Game) -> Self {
        let summary = game.summary();
        let figures = summary.score.to_le_bytes().into_iter().chain(summary.lines.to_le_bytes());
        Self { end: game.now(), result: checksum(figures.chain(game.wall().blocks().iter().copied().map(block_byte))) }
    }

    pub fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend(Self::MARK);
        bytes.extend(self.end.to_le_bytes());
        bytes.extend(self.result.to_le_bytes());
        bytes.extend(checksum(bytes.iter().copied()).to_le_bytes());
    }

    /// Reads the seal of a file whose last record was at `previous`.
    pub fn read(reader: &mut Reader, previous: Millis) -> Result<Self, ReplayError> {
        let (words, _) = reader.take(Self::SIZE)?.as_chunks();
        let seal = Self { end: u32::from_le_bytes(words[1]), result: u32::from_le_bytes(words[2]) };
        if words[0] != Self::MARK || reader.peek().is_some() || seal.end < previous {
            Err(ReplayError::Damaged)
        } else if seal.end > MAX_TIME {
            Err(ReplayError::TooLong)
        } else {
            Ok(seal)
        }
    }

    /// Whether `file` ends in a seal that does not match its bytes.
    pub fn is_broken(file: &[u8]) -> bool {
        let sealed = file.len().checked_sub(Self::SIZE).is_some_and(|start| file[start..].starts_with(Self::MARK));
        sealed
            && file
                .split_last_chunk()
                .is_some_and(|(covered, sum)| checksum(covered.iter().copied()).to_le_bytes() != *sum)
    }
}
