//! The six symbols that name a room.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Crockford's base 32: nothing in it can be misread from a projector.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; 6]);

impl Code {
    pub fn from_random(bytes: [u8; 6]) -> Self {
        Self(bytes.map(|byte| SYMBOLS[usize::from(byte) % SYMBOLS.len()]))
    }

    /// Reads a code as a person types it: in any case, width and grouping, with O for 0 and I or L for 1.
    pub fn parse(typed: &str) -> Option<Self> {
        let symbol = |typed: char| {
            // A Chinese keyboard may type full-width letters and digits.
            let narrow = if ('！'..='～').contains(&typed) { typed as u32 - 0xFEE0 } else { typed as u32 };
            match u8::try_from(narrow).ok()?.to_ascii_uppercase() {
                b'O' => Some(b'0'),
                b'I' | b'L' => Some(b'1'),
                symbol => SYMBOLS.contains(&symbol).then_some(symbol),
            }
        };
        let symbols: Vec<u8> =
            typed.chars().filter(|typed| typed.is_alphanumeric()).map(symbol).collect::<Option<_>>()?;
        symbols.try_into().ok().map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&symbol| write!(formatter, "{}", char::from(symbol)))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a room's code is six letters and digits")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_was_typed() {
        for typed in ["01ABK7", " o1a-bk7\n", "Ol ABK 7", "０１ａＢＫ７"] {
            assert_eq!(Code::parse(typed).map(String::from).as_deref(), Some("01ABK7"), "{typed}");
        }
        assert_eq!(["quick", "01ABK77", "01ABKU", "01ABK七"].map(Code::parse), [None; 4]);
    }
}
