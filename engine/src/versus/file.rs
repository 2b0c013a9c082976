//! A match as a file: the entrants, every seat's replay round by round, and a checksum.

use super::{Entrant, Match, Round, check};
use crate::bot::Level;
use crate::replay::bytes::{Reader, checksum, write_number};
use crate::replay::{self, MATCH_MAGIC, Replay, ReplayError};

const FORMAT: u8 = 1;
/// The largest match file.
pub const MAX_MATCH_BYTES: usize = 8 * 1024 * 1024;

impl Match {
    /// Whether `bytes` begin as a match does, and not as a single game.
    pub fn begins(bytes: &[u8]) -> bool {
        bytes.starts_with(MATCH_MAGIC)
    }

    /// The match as a `.brickfall` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let files: Vec<_> = self.rounds().iter().flat_map(|round| &round.files).collect();
        Self::file_of(self.entrants(), self.first_to(), &files)
    }

    /// The same from the seats' `files`, round by round, which take far less memory than a match. It checks nothing.
    pub fn file_of(entrants: &[Entrant], first_to: u8, files: &[impl AsRef<[u8]>]) -> Vec<u8> {
        let mut bytes = MATCH_MAGIC.to_vec();
        bytes.extend([FORMAT, first_to, entrants.len() as u8, (files.len() / entrants.len().max(1)) as u8]);
        for entrant in entrants {
            bytes.push(entrant.bot.map_or(0, Level::number));
            write_part(&mut bytes, entrant.name.as_bytes());
        }
        for file in files {
            write_part(&mut bytes, file.as_ref());
        }
        bytes.extend(checksum(bytes.iter().copied()).to_le_bytes());
        bytes
    }

    /// Reads a file and checks it: each seat's replay verifies, every attack that arrived was sent,
    /// and each round ends where the rules end it. The match need not be [over](Self::is_over).
    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let Parts { first_to, entrants, files } = Parts::read(bytes)?;
        let mut read = Self::new(entrants.into_iter().map(entrant).collect::<Result<_, _>>()?, first_to);
        for files in files.chunks(read.entrants().len()) {
            if read.is_over() {
                return Err(ReplayError::Seats);
            }
            read.add(&checked_round(files, read.entrants())?);
        }
        Ok(read)
    }

    /// The same file with other names, one for each seat. It checks the checksum, and plays nothing.
    pub fn with_names(bytes: &[u8], names: &[&str]) -> Result<Vec<u8>, ReplayError> {
        let Parts { first_to, entrants, files } = Parts::read(bytes)?;
        if names.len() != entrants.len() {
            return Err(ReplayError::Seats);
        }
        let named = entrants.iter().zip(names).map(|(&(level, _), name)| entrant((level, name.as_bytes())));
        Ok(Self::file_of(&named.collect::<Result<Vec<_>, _>>()?, first_to, &files))
    }
}

/// A file taken apart, with its replays unread.
struct Parts<'a> {
    first_to: u8,
    /// Each seat's level of bot, or 0, and its name.
    entrants: Vec<(u8, &'a [u8])>,
    files: Vec<&'a [u8]>,
}

impl<'a> Parts<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        let mut reader = Reader::new(bytes.strip_prefix(MATCH_MAGIC).ok_or(ReplayError::NotAReplay)?);
        if bytes.len() > MAX_MATCH_BYTES {
            return Err(ReplayError::MatchTooLarge);
        }
        if reader.byte()? != FORMAT {
            return Err(ReplayError::Newer);
        }
        let (first_to, seats, rounds) = (reader.byte()?, reader.byte()?, reader.byte()?);
        let entrants = (0..seats).map(|_| Ok((reader.byte()?, read_part(&mut reader)?)));
        let entrants = entrants.collect::<Result<Vec<_>, ReplayError>>()?;
        let files = (0..usize::from(rounds) * entrants.len()).map(|_| read_part(&mut reader));
        let files = files.collect::<Result<Vec<_>, _>>()?;
        let sum = reader.take(4)?;
        if reader.peek().is_some() || sum != checksum(bytes[..bytes.len() - 4].iter().copied()).to_le_bytes() {
            return Err(ReplayError::Damaged);
        }
        if first_to == 0 || !(2..=Round::MOST_SEATS).contains(&entrants.len()) {
            return Err(ReplayError::Seats);
        }
        Ok(Self { first_to, entrants, files })
    }
}

fn entrant((level, name): (u8, &[u8])) -> Result<Entrant, ReplayError> {
    let bot = if level == 0 { None } else { Some(Level::new(level).ok_or(ReplayError::Newer)?) };
    Ok(Entrant { bot, ..Entrant::person(str::from_utf8(name).map_err(|_| ReplayError::Damaged)?) })
}

fn checked_round(files: &[&[u8]], entrants: &[Entrant]) -> Result<Round, ReplayError> {
    let read = |file: &&[u8]| Ok(replay::verify(file).and_then(|_| Replay::decode(file))?.into());
    let replays = files.iter().map(read).collect::<Result<Vec<_>, ReplayError>>()?;
    let round = Round::resume(&replays, replay::MAX_TIME)?;
    check::arrivals(&replays)?;
    check::ending(&round, entrants)?;
    Ok(round)
}

fn write_part(bytes: &mut Vec<u8>, part: &[u8]) {
    write_number(bytes, part.len() as u64);
    bytes.extend(part);
}

fn read_part<'a>(reader: &mut Reader<'a>) -> Result<&'a [u8], ReplayError> {
    let length = reader.number()?;
    reader.take(length)
}
