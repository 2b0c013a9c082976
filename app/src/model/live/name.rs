//! What a member of a room is called, in the page's language.

use brickfall_live::protocol::{Name, Rating};

use crate::model::text::{Text, counted};

pub fn shown(name: &Name, text: &Text) -> String {
    match *name {
        Name::Chosen(ref name) => name.clone(),
        Name::Guest(number) => {
            let adjective = word(text, "guest.adjectives", number / Name::GUEST_WORDS);
            let animal = word(text, "guest.animals", number % Name::GUEST_WORDS);
            text.fill("guest.name", &[("adjective", adjective), ("animal", animal)])
        }
        Name::Bot(level) => counted(text, "guest.bot", level.into()),
    }
}

/// A site's own translation may list fewer words, which then repeat.
fn word<'a>(text: &'a Text, key: &str, index: u16) -> &'a str {
    text.find(key).unwrap_or_default().split(',').cycle().nth(index.into()).unwrap_or_default().trim()
}

/// A provisional one ends in a question mark.
pub fn rating(rating: Rating) -> String {
    format!("{}{}", rating.value, if rating.is_provisional { "?" } else { "" })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::text::{catalogue, english};

    #[test]
    fn each_guest_has_a_name_of_their_own_in_each_language() {
        let guests = Name::GUEST_WORDS.pow(2);
        for text in [english(), catalogue(include_str!("../../../locales/zh.toml"))] {
            let names: HashSet<_> = (0..guests).map(|number| shown(&Name::Guest(number), &text)).collect();
            assert_eq!(names.len(), usize::from(guests));
        }
        assert_eq!([0, 25].map(|number| shown(&Name::Guest(number), &english())), ["Quiet Otter", "Brisk Heron"]);
    }
}
