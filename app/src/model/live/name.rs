//! What a member of a room is called, in the page's language.

use brickfall_engine::versus::Match;
use brickfall_live::protocol::{Name, Rating, Seat};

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

/// A match's file with its guests' names, which the room leaves out as it knows no language.
pub fn written_into(file: Vec<u8>, seats: &[Seat], text: &Text) -> Vec<u8> {
    let name = |seat: &Seat| if matches!(seat.name, Name::Bot(_)) { String::new() } else { shown(&seat.name, text) };
    let names: Vec<_> = seats.iter().map(name).collect();
    Match::with_names(&file, &names.iter().map(String::as_str).collect::<Vec<_>>()).unwrap_or(file)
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
    use crate::model::{
        replay::recording::TRIO,
        text::{catalogue, english},
    };

    #[test]
    fn a_file_gets_its_guests_names_and_keeps_its_bots() {
        let seats = [Name::Guest(25), Name::Bot(1), Name::Bot(1)].map(|name| Seat { member: 0, name });
        let [before, after] = [TRIO.to_vec(), written_into(TRIO.to_vec(), &seats, &english())]
            .map(|file| Match::decode(&file).unwrap().entrants().to_vec());
        assert_eq!((after[0].name.as_str(), &after[1..]), ("Brisk Heron", &before[1..]));
        assert_eq!(written_into(TRIO.to_vec(), &seats[..2], &english()), TRIO);
    }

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
