//! Fumen's numbers and comments: digits of base 64, the lowest first.

use super::FumenError;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A comment is packed four printable characters to five digits.
const PRINTABLE: u32 = 96;
const LONGEST_COMMENT: usize = 64 * 64 - 1;

/// The digits that are still to be read.
pub(super) struct Reader(std::vec::IntoIter<u32>);

impl Reader {
    /// Finds the data in a bare fumen or in a URL.
    pub fn new(text: &str) -> Result<Self, FumenError> {
        let text = unescape(text);
        let versions = text.match_indices('@').filter_map(|(at, _)| Some((text.get(at.checked_sub(4)?..at)?, at)));
        let (version, at) = versions
            .filter_map(|(prefix, at)| Some((prefix.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?, at)))
            .find(|(version, _)| version.bytes().all(|digit| digit.is_ascii_digit()))
            .ok_or(FumenError::NotAFumen)?;
        if version != "115" {
            return Err(FumenError::Version);
        }
        Self::of_data(&text[at + 1..])
    }

    /// Reads up to the first character that is no part of a fumen, such as a full stop or a bracket.
    fn of_data(text: &str) -> Result<Self, FumenError> {
        let value = |letter: char| DIGITS.iter().position(|&digit| char::from(digit) == letter);
        let mut letters = text.chars();
        let mut digits = Vec::new();
        while let Some(letter) = letters.next() {
            match (letter, value(letter)) {
                (_, Some(digit)) => digits.push(digit as u32),
                // The editor breaks long data with `?`, and a mail or a chat with white space.
                _ if letter == '?' || letter.is_whitespace() => {}
                ('&' | '#', _) => break,
                // With a digit straight after it, this is a typing error and not the end.
                _ if letters.next().and_then(value).is_some() => return Err(FumenError::Damaged),
                _ => break,
            }
        }
        Ok(Self(digits.into_iter()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    pub fn number(&mut self, digits: u32) -> Result<u32, FumenError> {
        (0..digits).try_fold(0, |number, place| Ok(number | self.0.next().ok_or(FumenError::Damaged)? << (6 * place)))
    }

    pub fn comment(&mut self) -> Result<String, FumenError> {
        let length = self.number(2)? as usize;
        let mut escaped = String::new();
        while escaped.len() < length {
            let four = self.number(5)?;
            escaped.extend((0..4).map(|place| char::from(b' ' + (four / PRINTABLE.pow(place) % PRINTABLE) as u8)));
        }
        Ok(unescape(&escaped[..length]))
    }
}

pub(super) fn write_number(text: &mut String, number: u32, digits: u32) {
    text.extend((0..digits).map(|place| char::from(DIGITS[(number >> (6 * place) & 63) as usize])));
}

/// Writes as much of a comment as fumen has room for.
pub(super) fn write_comment(text: &mut String, comment: &str) {
    let mut escaped = String::new();
    for letter in comment.chars().map(escape) {
        if escaped.len() + letter.len() > LONGEST_COMMENT {
            break;
        }
        escaped += &letter;
    }
    write_number(text, escaped.len() as u32, 2);
    for four in escaped.as_bytes().chunks(4) {
        write_number(text, four.iter().rfold(0, |number, byte| number * PRINTABLE + u32::from(byte - b' ')), 5);
    }
}

/// As JavaScript's `escape`.
fn escape(letter: char) -> String {
    match letter {
        _ if letter.is_ascii_alphanumeric() || "@*_+-./".contains(letter) => letter.into(),
        ..='\u{FF}' => format!("%{:02X}", u32::from(letter)),
        _ => letter.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("%u{unit:04X}")).collect(),
    }
}

/// As JavaScript's `unescape`.
fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (digits, length) = part.strip_prefix('u').map_or((part, 2), |digits| (digits, 4));
        let escaped =
            digits.split_at_checked(length).and_then(|(hex, rest)| Some((u16::from_str_radix(hex, 16).ok()?, rest)));
        let (unit, rest) = escaped.unwrap_or((b'%'.into(), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}
