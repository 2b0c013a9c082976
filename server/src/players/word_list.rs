//! The words that a site's names may not hold.

use std::ops::Range;

use icu_properties::props::{DefaultIgnorableCodePoint, Ideographic};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::skeleton;

use super::{
    Name, NameError,
    name::{fold_case, has},
};

/// What people type in place of a letter, each with the letters that it may stand for.
const STAND_INS: [(char, &str); 13] = [
    ('0', "o"),
    ('1', "il"),
    ('3', "e"),
    ('4', "a"),
    ('5', "s"),
    ('7', "t"),
    ('8', "b"),
    ('@', "a"),
    ('$', "s"),
    ('!', "i"),
    ('|', "il"),
    ('I', "l"),
    ('l', "i"),
];
/// Two letters that pass for one.
const PAIRS: [(char, [char; 2]); 2] = [('m', ['r', 'n']), ('w', ['v', 'v'])];
/// Alphabets that Unicode does not relate to the plain one: small capitals, and the first of each run of boxed letters.
const SMALL_CAPITALS: &str = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";
const BOXED: [char; 3] = ['🅐', '🅰', '🇦'];

#[derive(Clone, Debug, Default)]
pub struct WordList {
    refused: Vec<Vec<Letter>>,
    /// A refused word does not count inside one of these.
    spared: Vec<Vec<Letter>>,
}

#[derive(Clone, Debug)]
struct Letter {
    /// Without its case. An accent is a letter of its own.
    plain: char,
    /// Others that a reader may take it for.
    looks: Vec<char>,
}

impl WordList {
    pub fn refuse(&mut self, word: &str) {
        let mut word = letters(word);
        word.retain(|letter| !letter.plain.is_whitespace() && !['-', '_'].contains(&letter.plain));
        // Stand-ins go one way: `l` passes for `i`, but Kilian does not hold "kill".
        word.iter_mut().filter(|letter| letter.plain.is_ascii()).for_each(|letter| letter.looks.clear());
        self.refused.extend((!word.is_empty()).then_some(word));
    }

    pub fn spare(&mut self, word: &str) {
        self.spared.push(letters(word));
    }

    /// How many words are refused, and how many spared.
    pub fn counts(&self) -> (usize, usize) {
        (self.refused.len(), self.spared.len())
    }

    /// Reads a name that someone has chosen.
    pub fn check(&self, typed: &str) -> Result<Name, NameError> {
        let name: Name = typed.parse()?;
        if self.refuses(&name.to_string()) { Err(NameError::Refused) } else { Ok(name) }
    }

    pub fn refuses(&self, name: &str) -> bool {
        let name = letters(name);
        let mut found = self.refused.iter().flat_map(|word| (0..name.len()).filter_map(|at| find(word, &name, at)));
        found.any(|place| !self.is_spared(&name, place))
    }

    /// A spared word has to be spelt out, or "cl ass" would pass for "class".
    fn is_spared(&self, name: &[Letter], place: Range<usize>) -> bool {
        let covers = |word: &Vec<Letter>, start: usize| {
            let there = name.get(start..start + word.len()).filter(|_| place.end <= start + word.len());
            there.is_some_and(|there| there.iter().zip(word).all(|(one, other)| one.plain == other.plain))
        };
        self.spared.iter().any(|word| (0..=place.start).any(|start| covers(word, start)))
    }
}

/// Where `word` stands in `name`, if it begins at `start`.
fn find(word: &[Letter], name: &[Letter], start: usize) -> Option<Range<usize>> {
    // Gaps count only from a word's beginning: "d a r n" is one word, but "Linda Rney" is two.
    let may_have_gaps =
        start == 0 || name[start - 1].is_gap() || has::<Ideographic>(name[start].plain) || name[start].is_gap();
    let mut at = start;
    for wanted in word {
        loop {
            let (letter, next) = (name.get(at)?, name.get(at + 1).map(|next| next.plain));
            at += 1;
            if letter.passes_for(wanted) {
                break;
            } else if next.is_some_and(|next| PAIRS.contains(&(wanted.plain, [letter.plain, next]))) {
                at += 1;
                break;
            } else if at == start + 1 || !(is_combining_mark(letter.plain) || may_have_gaps && letter.is_gap()) {
                return None;
            }
        }
    }
    // A pupil's number is no word, whatever its digits look like.
    let is_number = |letters: &[Letter]| !letters.iter().any(|letter| letter.plain.is_alphabetic());
    let has_only_digits = is_number(&name[start..at]) && name[start..at].iter().any(|it| it.plain.is_ascii_digit());
    (!has_only_digits || is_number(word)).then_some(start..at)
}

impl Letter {
    fn readings(&self) -> impl Iterator<Item = char> {
        self.looks.iter().copied().chain([self.plain])
    }

    fn passes_for(&self, other: &Self) -> bool {
        self.readings().any(|one| other.readings().any(|other| one == other))
    }

    fn is_gap(&self) -> bool {
        !self.plain.is_alphanumeric() && !is_combining_mark(self.plain)
    }
}

fn letters(text: &str) -> Vec<Letter> {
    let mut letters = Vec::new();
    for typed in text.nfkd().filter(|&typed| !has::<DefaultIgnorableCodePoint>(typed)) {
        letters.extend(fold_case(&typed.to_string()).chars().map(|plain| Letter { plain, looks: looks(typed) }));
    }
    letters
}

fn looks(typed: char) -> Vec<char> {
    // Unicode's table is for other scripts only. In ASCII it would turn "Adam" into "Adarn".
    let forms = [typed].into_iter().chain(typed.to_uppercase()).filter(|_| !typed.is_ascii());
    let mut looks: Vec<char> = forms.filter_map(twin).chain(in_plain_alphabet(typed)).collect();
    let stands_in = |(known, _): &&(char, &str)| *known == typed || looks.contains(known);
    let further: Vec<char> = STAND_INS.iter().filter(stands_in).flat_map(|(_, letters)| letters.chars()).collect();
    looks.extend(further);
    looks
}

/// The one letter that Unicode says this is confused with, in lower case.
fn twin(letter: char) -> Option<char> {
    let twin: Vec<char> = skeleton(&letter.to_string()).filter(|&part| !is_combining_mark(part)).collect();
    if let [twin] = twin[..] { twin.to_lowercase().next() } else { None }
}

fn in_plain_alphabet(letter: char) -> Option<char> {
    let boxed = BOXED.into_iter().find_map(|first| (first..).take(26).position(|known| known == letter));
    ('a'..='z').nth(boxed.or_else(|| SMALL_CAPITALS.chars().position(|known| known == letter))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list() -> WordList {
        let mut list = WordList::default();
        let refused = "darn,ass,kill,Idiot,bum,half-wit,big head,Scheiße,дурак,笨蛋,cặc,🖕,1312";
        refused.split(',').for_each(|word| list.refuse(word));
        ["Cassandra", "class", "Ash Darnell"].into_iter().for_each(|word| list.spare(word));
        list
    }

    #[test]
    fn a_word_is_seen_through_its_disguises() {
        let cases = "darn,DARN,xXdarnXx,SCHEISSE,ДУРАК,ДуРаК";
        let looks = "dаrn,DΑRΝ,ｄａｒｎ,𝐝𝐚𝐫𝐧,ⓓⓐⓡⓝ,🅳🅰🆁🅽,ᴅᴀʀɴ,dárñ,ВUМ,KlLL,kiII,kiłł,burn,halfvvit,дypaк";
        let stand_ins = "d4rn,a$$,@$$,A55,1d10t,k!ll";
        let gaps = "d a r n,Mr d.a.r.n,da_rn,d💩a💩r💩n,halfwit,Half Wit,BigHead,big heads,大笨 蛋";
        let others = "你是笨蛋,CẶC,hi🖕🏽,x1312";
        let (list, names) = (list(), [cases, looks, stand_ins, gaps, others].join(","));
        let passed: Vec<_> = names.split(',').filter(|name| list.check(name) != Err(NameError::Refused)).collect();
        assert_eq!(passed, [""; 0]);
    }

    #[test]
    fn innocent_names_pass() {
        let (list, names) = (list(), "Adam,Kilian,Tomas Smith,Linda Rney,Pupil 1455,Các,笨笨,as,Дура");
        let refused: Vec<_> = names.split(',').filter(|name| list.refuses(name)).collect();
        assert_eq!(refused, [""; 0]);
    }

    #[test]
    fn a_spared_word_covers_only_itself() {
        let list = list();
        for name in ["Cassandra", "CASSANDRA 7", "classic", "Cassandra's class", "Ash Darnell"] {
            assert!(!list.refuses(name), "{name}");
        }
        for name in ["Cassandra ass", "classass", "cl ass", "Cass", "Darnell", "darnclass"] {
            assert!(list.refuses(name), "{name}");
        }
    }
}
