//! One input of a replay: a tag, the milliseconds since the last record, and any values.

use super::bytes::{Reader, write_handling, write_number};
use super::{MAX_TIME, ReplayError};
use crate::incoming::Arrival;
use crate::{Action, Input, Millis};

/// In `PRESS`, `RELEASE` and `STEP`, the low three bits hold the action.
mod tag {
    pub const PRESS: u8 = 0x00;
    pub const RELEASE: u8 = 0x10;
    pub const STEP: u8 = 0x20;
    pub const RELEASE_ALL: u8 = 0x30;
    pub const PAUSE: u8 = 0x31;
    pub const HANDLING: u8 = 0x32;
    pub const UNDO: u8 = 0x33;
    pub const GIVE_UP: u8 = 0x34;
    pub const UNRANKED: u8 = 0x35;
    pub const ATTACK: u8 = 0x36;
    pub const OUTLAST: u8 = 0x37;
}

/// An input and its time on the game's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// When it happened.
    pub at: Millis,
    /// What happened.
    pub input: Input,
}

impl Record {
    /// The most bytes that one takes.
    pub(super) const LARGEST: usize = 1 + 4 + 4 * 2;

    pub(super) fn write(self, bytes: &mut Vec<u8>, previous: Millis) {
        bytes.push(match self.input {
            Input::Press(action) => tag::PRESS | action as u8,
            Input::Release(action) => tag::RELEASE | action as u8,
            Input::Step(action) => tag::STEP | action as u8,
            Input::ReleaseAll => tag::RELEASE_ALL,
            Input::Pause => tag::PAUSE,
            Input::Handling(_) => tag::HANDLING,
            Input::Undo => tag::UNDO,
            Input::GiveUp => tag::GIVE_UP,
            Input::Unranked => tag::UNRANKED,
            Input::Attack(_) => tag::ATTACK,
            Input::Outlast => tag::OUTLAST,
        });
        write_number(bytes, (self.at - previous).into());
        match self.input {
            Input::Handling(handling) => write_handling(bytes, handling),
            Input::Attack(Arrival { from, brick, rows }) => {
                bytes.push(from);
                write_number(bytes, brick.into());
                bytes.push(rows);
            }
            _ => {}
        }
    }

    pub(super) fn read(reader: &mut Reader, previous: Millis) -> Result<Self, ReplayError> {
        let tag = reader.byte()?;
        let wait = reader.number::<u64>();
        let action = Action::ALL[usize::from(tag & 7)];
        let input = match (tag & !7, tag) {
            (tag::PRESS, _) => Input::Press(action),
            (tag::RELEASE, _) => Input::Release(action),
            (tag::STEP, _) => Input::Step(action),
            (_, tag::RELEASE_ALL) => Input::ReleaseAll,
            (_, tag::PAUSE) => Input::Pause,
            (_, tag::HANDLING) => Input::Handling(reader.handling()?),
            (_, tag::UNDO) => Input::Undo,
            (_, tag::GIVE_UP) => Input::GiveUp,
            (_, tag::UNRANKED) => Input::Unranked,
            (_, tag::ATTACK) => Input::Attack(Arrival::new(reader.byte()?, reader.number()?, reader.byte()?)),
            (_, tag::OUTLAST) => Input::Outlast,
            _ => return Err(ReplayError::Newer),
        };
        match wait? {
            wait if wait <= (MAX_TIME - previous).into() => Ok(Self { at: previous + wait as Millis, input }),
            _ => Err(ReplayError::TooLong),
        }
    }
}
