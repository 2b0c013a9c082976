//! The format's numbers: unsigned LEB128, seven bits a byte with the lowest first, and its checksum.

use super::ReplayError;
use crate::Handling;

pub(crate) fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub(super) fn write_handling(bytes: &mut Vec<u8>, handling: Handling) {
    for number in [handling.shift_delay(), handling.shift_repeat(), handling.shift_cut(), handling.soft_drop()] {
        write_number(bytes, number.into());
    }
}

/// 32-bit FNV-1a.
pub(crate) fn checksum(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811C_9DC5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The bytes that are still to be read.
pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn peek(&self) -> Option<u8> {
        self.0.first().copied()
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], ReplayError> {
        self.0.split_off(..count).ok_or(ReplayError::Truncated)
    }

    pub fn byte(&mut self) -> Result<u8, ReplayError> {
        self.0.split_off_first().copied().ok_or(ReplayError::Truncated)
    }

    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T, ReplayError> {
        self.wide_number()?.try_into().map_err(|_| ReplayError::Damaged)
    }

    fn wide_number(&mut self) -> Result<u64, ReplayError> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(ReplayError::Damaged)
    }

    /// The entry of `known` whose index is the next byte. A larger index is from a newer release.
    pub fn one_of<T: Copy>(&mut self, known: &[T]) -> Result<T, ReplayError> {
        known.get(usize::from(self.byte()?)).copied().ok_or(ReplayError::Newer)
    }

    pub fn handling(&mut self) -> Result<Handling, ReplayError> {
        Handling::new(self.number()?, self.number()?, self.number()?, self.number()?).ok_or(ReplayError::Handling)
    }
}
