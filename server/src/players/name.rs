//! Names: any script and emoji, nothing invisible, and no two that a reader could confuse.

use std::{fmt, str::FromStr};

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{
        BinaryProperty, CanonicalCombiningClass, DefaultIgnorableCodePoint, Emoji, EmojiModifier, ExtendedPictographic,
        GeneralCategory, GeneralCategoryGroup, Ideographic, JoiningType, Script,
    },
};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;

const MAX_CHARACTERS: usize = 24;
const MAX_BYTES: usize = 200;

const NON_JOINER: char = '\u{200C}';
const JOINER: char = '\u{200D}';
const EMOJI_STYLE: char = '\u{FE0F}';
/// Letters and symbols by their category, which nevertheless draw nothing.
const BLANKS: [char; 3] = ['\u{2800}', '\u{FFFC}', '\u{1D159}'];
/// The only emoji that are spelt with invisible tag characters: England, Scotland and Wales.
const TAGGED_FLAGS: [&str; 3] = [
    "\u{1F3F4}\u{E0067}\u{E0062}\u{E0065}\u{E006E}\u{E0067}\u{E007F}",
    "\u{1F3F4}\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
    "\u{1F3F4}\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}",
];

/// A name that may be shown: composed (NFC), trimmed, and with single plain spaces.
#[derive(Clone, Debug, PartialEq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("the name is longer than the limit of {MAX_CHARACTERS} characters and {MAX_BYTES} bytes")]
    TooLong,
    #[error("the name holds U+{:04X}, which is invisible or changes the text's direction", u32::from(*.0))]
    Invisible(char),
    #[error("the name holds a word that this site does not allow")]
    Refused,
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if name.is_empty() {
            return Err(NameError::Empty);
        }
        if name.len() > MAX_BYTES || name.graphemes(true).count() > MAX_CHARACTERS {
            return Err(NameError::TooLong);
        }
        let untagged = TAGGED_FLAGS.iter().fold(name.clone(), |name, flag| name.replace(flag, "\u{1F3F4}"));
        let characters: Vec<char> = untagged.chars().collect();
        for (index, &character) in characters.iter().enumerate() {
            let before = index.checked_sub(1).map_or(' ', |index| characters[index]);
            let after = characters.get(index + 1).copied().unwrap_or(' ');
            if !is_allowed(before, character, after) {
                return Err(NameError::Invisible(character));
            }
        }
        Ok(Self(name))
    }
}

impl Name {
    /// Equal for names that differ in case: `Bill` and `BILL`.
    pub fn spelling(&self) -> String {
        look_alike(&fold_case(&self.plain()))
    }

    /// Equal for names that look the same as they stand: `Bill` and `BiII`. One key cannot serve
    /// for both, since `I` goes with `i` here and with `l` there, and `Ali` is not `All`.
    pub fn shape(&self) -> String {
        look_alike(&fold_case(&look_alike(&self.plain())))
    }

    /// Without joiners, variation selectors and compatibility forms. A flag's tags stay: they show.
    fn plain(&self) -> String {
        let shows = |&character: &char| !has::<DefaultIgnorableCodePoint>(character) || is_tag(character);
        self.0.nfkc().filter(shows).collect()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn look_alike(text: &str) -> String {
    // A skeleton drops tags, so they turn into the letters that they stand for.
    let untag = |character: char| if is_tag(character) { char::from(character as u8) } else { character };
    skeleton(&text.chars().map(untag).collect::<String>()).collect()
}

/// Going through capitals makes `ß` meet `ss`, and `ς` meet `σ`.
pub(super) fn fold_case(text: &str) -> String {
    text.chars().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

fn is_tag(character: char) -> bool {
    ('\u{E0020}'..='\u{E007F}').contains(&character)
}

pub(super) fn has<P: BinaryProperty>(character: char) -> bool {
    CodePointSetData::new::<P>().contains(character)
}

/// Whether a character shows, or shapes its neighbours in a way that some script or emoji needs.
fn is_allowed(before: char, character: char, after: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    match character {
        JOINER => joins_emoji(before, after) || joins_letters(before, after),
        NON_JOINER => joins_letters(before, after),
        '\u{FE0E}' | EMOJI_STYLE => has::<Emoji>(before),
        '\u{FE00}'..='\u{FE0D}' | '\u{E0100}'..='\u{E01EF}' => has::<Ideographic>(before),
        '\u{180B}'..='\u{180F}' => {
            before.is_alphabetic() && CodePointMapData::<Script>::new().get(before) == Script::Mongolian
        }
        _ if has::<DefaultIgnorableCodePoint>(character) || BLANKS.contains(&character) => false,
        _ if GeneralCategoryGroup::Mark.contains(category) => before != ' ',
        // Emoji that are newer than these tables have their code points reserved.
        _ => !GeneralCategoryGroup::Other.contains(category) || has::<ExtendedPictographic>(character),
    }
}

fn joins_emoji(before: char, after: char) -> bool {
    (has::<ExtendedPictographic>(before) || has::<EmojiModifier>(before) || before == EMOJI_STYLE)
        && has::<ExtendedPictographic>(after)
}

/// Indic scripts put a joiner beside a virama, and cursive ones, such as Persian, between letters.
fn joins_letters(before: char, after: char) -> bool {
    let is_virama = |c| CodePointMapData::<CanonicalCombiningClass>::new().get(c) == CanonicalCombiningClass::Virama;
    let is_cursive = |c| {
        let joining = CodePointMapData::<JoiningType>::new().get(c);
        [JoiningType::DualJoining, JoiningType::LeftJoining, JoiningType::RightJoining].contains(&joining)
    };
    is_virama(before) || (before.is_alphabetic() && (is_virama(after) || is_cursive(after)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        typed.parse().unwrap_or_else(|error| panic!("{typed:?}: {error}"))
    }

    fn clash(a: &str, b: &str) -> bool {
        name(a).spelling() == name(b).spelling() || name(a).shape() == name(b).shape()
    }

    #[test]
    fn scripts_and_emoji_keep_the_joiners_that_they_need() {
        let persian = "علی\u{200C}رضا";
        let sinhala = "ශ්\u{200D}රී";
        let bengali = "র\u{200D}্যাব";
        let family = "👩🏽\u{200D}👩\u{200D}👧";
        let rainbow = "🏳\u{FE0F}\u{200D}🌈";
        let others = ["小明", "葛\u{E0100}城", "דוד", "สมชาย", "🇯🇵", "1\u{FE0F}\u{20E3}", "<b>O'Neil & co"];
        for typed in [persian, sinhala, bengali, family, rainbow].into_iter().chain(others).chain(TAGGED_FLAGS) {
            assert_eq!(name(typed).to_string(), typed);
        }
    }

    #[test]
    fn invisible_and_direction_changing_characters_are_refused() {
        let unseen = "\0\u{7F}\u{AD}\u{34F}\u{61C}\u{115F}\u{180E}\u{200B}\u{200C}\u{200D}\u{200E}\u{202E}\u{2060}\u{2066}\
                      \u{2800}\u{3164}\u{E000}\u{FE00}\u{FE0F}\u{FEFF}\u{FFA0}\u{E0041}";
        for character in unseen.chars() {
            for typed in [format!("{character}"), format!("a{character}b"), format!("ab{character}")] {
                assert_eq!(typed.parse::<Name>(), Err(NameError::Invisible(character)), "{typed:?}");
            }
        }
        assert_eq!("\u{301}".parse::<Name>(), Err(NameError::Invisible('\u{301}')));
    }

    #[test]
    fn length_is_what_a_reader_counts_within_a_limit_of_bytes() {
        assert_eq!(name(&"e\u{301}".repeat(24)).to_string(), "é".repeat(24));
        assert_eq!(name(&"🇯🇵".repeat(24)).to_string().len(), 192);
        assert_eq!("a".repeat(25).parse::<Name>(), Err(NameError::TooLong));
        assert_eq!("👩\u{200D}👩\u{200D}👧".repeat(12).parse::<Name>(), Err(NameError::TooLong));
        assert_eq!(" \u{3000}\n".parse::<Name>(), Err(NameError::Empty));
        assert_eq!(name("  Ann \u{A0} Lee\n").to_string(), "Ann Lee");
    }

    #[test]
    fn names_clash_by_case_and_by_look() {
        let pairs = [
            ("Bill", "BILL"),
            ("Bill", "BiII"),
            ("Bob", "B0B"),
            ("BOB", "ВОВ"),
            ("pay", "рау"),
            ("Tom", "Torn"),
            ("Ann", "Ａｎｎ"),
            ("Ann", "𝐀𝐧𝐧"),
            ("Straße", "STRASSE"),
            ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
            ("❤", "❤\u{FE0F}"),
            ("علیرضا", "علی\u{200C}رضا"),
        ];
        for (a, b) in pairs {
            assert!(clash(a, b), "{a} and {b}");
        }
        for (a, b) in
            [("Ali", "All"), ("Ana", "Anna"), ("小明", "小朋"), ("Rene", "René"), (TAGGED_FLAGS[0], TAGGED_FLAGS[1])]
        {
            assert!(!clash(a, b), "{a} and {b}");
        }
    }
}
