//! Who sits in each seat and how they stand, in words. It is the same whoever plays the seats.

use brickfall_engine::{
    Ending, Millis,
    versus::{Match, Round, Totals},
};

use crate::model::{
    play::figures::hundredths,
    text::{Text, counted, format},
};

/// Up to this many seats each have a table, and a number in the score. More are a crowd.
pub const MOST_TABLES: usize = 4;

/// What has become of a seat in the round at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    #[default]
    Standing,
    Out,
    /// Its player gave up.
    Left,
    Won,
    /// It still stood when the round ended, but with a higher stack than the winner's.
    Lost,
    Draw,
    /// It reached the goal of a race, and has not won it, or not yet.
    Finished,
}

impl Fate {
    fn of(round: &Round, seat: usize) -> Self {
        let game = round.seats()[seat].game();
        let to_the_end = round.is_over() && game.now() == round.now();
        game.ending().map_or(Self::Standing, |ending| Self::ended(seat, ending, to_the_end, round.winner()))
    }

    /// For a seat whose game has this `ending`, which came with the round's own or before it.
    pub fn ended(seat: usize, ending: Ending, to_the_end: bool, winner: Option<usize>) -> Self {
        match (ending, winner) {
            (Ending::GaveUp, _) => Self::Left,
            (_, Some(winner)) if winner == seat => Self::Won,
            (_, None) if to_the_end => Self::Draw,
            (Ending::Goal, _) => Self::Lost,
            _ => Self::Out,
        }
    }

    /// On the match page, where whoever gives up is simply out.
    pub fn name(self) -> &'static str {
        ["standing", "out", "out", "won", "lost", "draw", "finished"][self as usize]
    }

    /// What is written across the wall.
    pub fn stamp(self, text: &Text) -> String {
        if self == Self::Standing { String::new() } else { text.get(&format!("versus.fate_{}", self.name())) }
    }
}

/// What stands over a wall.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plate {
    pub seat: usize,
    pub is_me: bool,
    pub name: String,
    /// What follows the name, such as a bot's level or a person's delay, and the same for a narrow place.
    pub detail: String,
    pub short_detail: String,
    pub wins: u8,
    pub first_to: u8,
    pub fate: Fate,
    pub stamp: String,
}

impl Plate {
    /// One for each seat, with that of the player `me` first.
    pub fn all(played: &Match, round: Option<&Round>, me: usize, text: &Text) -> Vec<Self> {
        let seats = played.entrants().len();
        let plate = |(place, seat): (usize, usize)| {
            let entrant = &played.entrants()[seat];
            let bot = entrant.bot.filter(|_| seat != me);
            let name = match bot {
                _ if seat == me => text.get("versus.you"),
                Some(_) if seats == 2 => text.get("versus.bot"),
                Some(_) => text.fill("versus.bot_lettered", &[("letter", &letter(place))]),
                None => entrant.name.clone(),
            };
            let level = |key| bot.map(|level| counted(text, key, level.number().into())).unwrap_or_default();
            let fate = round.map_or(Fate::Standing, |round| Fate::of(round, seat));
            Self {
                seat,
                is_me: seat == me,
                name,
                detail: level("versus.level"),
                short_detail: level("versus.short_level"),
                wins: played.wins(seat),
                first_to: played.first_to(),
                fate,
                stamp: fate.stamp(text),
            }
        };
        [me].into_iter().chain((0..seats).filter(|&seat| seat != me)).enumerate().map(plate).collect()
    }
}

/// A for the first rival. A number would be taken for a level.
fn letter(place: usize) -> String {
    ('A'..='Z').nth(place - 1).map_or_else(|| place.to_string(), String::from)
}

pub fn score(plates: &[Plate]) -> String {
    score_of(plates.iter().map(|plate| plate.wins))
}

/// The rounds won, as `2 : 1`. Among more than two, colons would make it look like a clock.
pub fn score_of(wins: impl Iterator<Item = u8>) -> String {
    let wins: Vec<_> = wins.map(|wins| wins.to_string()).collect();
    wins.join(if wins.len() == 2 { " : " } else { " · " })
}

/// A time to the second, as `1:12`.
pub fn clock(time: Millis) -> String {
    format!("{}:{:02}", time / 60_000, time / 1000 % 60)
}

pub fn attack_a_minute(totals: Totals) -> String {
    let tenths = hundredths(u64::from(totals.exchange.attack()) * 6000, totals.time);
    format!("{}.{}", tenths / 10, tenths % 10)
}

pub fn bricks_a_second(totals: Totals) -> String {
    format::two_decimals(hundredths(u64::from(totals.bricks) * 1000, totals.time))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cancelled_rows_count_as_attack_and_no_time_gives_no_pace() {
        let mut totals = Totals::default();
        (totals.bricks, totals.exchange.sent, totals.exchange.cancelled) = (100, 20, 5);
        assert_eq!([attack_a_minute(totals), bricks_a_second(totals)], ["0.0", "0.00"]);
        totals.time = 72_000;
        assert_eq!([attack_a_minute(totals), bricks_a_second(totals), clock(totals.time)], ["20.8", "1.39", "1:12"]);
    }
}
