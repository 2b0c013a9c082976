//! Who sits in each seat and how they stand, in words. It is the same whoever plays the seats.

use brickfall_engine::{
    Ending, Millis,
    versus::{Match, Round, Totals},
};

use crate::model::{play::figures::hundredths, text::Text};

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
        ["standing", "out", "out", "won", "lost", "draw"][self as usize]
    }
}

/// What stands over a wall.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plate {
    pub seat: usize,
    pub name: String,
    /// A bot's level, and the same for a narrow place. Both are empty for a person.
    pub level: String,
    pub short_level: String,
    pub wins: u8,
    pub first_to: u8,
    pub fate: Fate,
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
            Self {
                seat,
                name,
                level: level("versus.level"),
                short_level: level("versus.short_level"),
                wins: played.wins(seat),
                first_to: played.first_to(),
                fate: round.map_or(Fate::Standing, |round| Fate::of(round, seat)),
            }
        };
        [me].into_iter().chain((0..seats).filter(|&seat| seat != me)).enumerate().map(plate).collect()
    }
}

/// A for the first rival. A number would be taken for a level.
fn letter(place: usize) -> String {
    ('A'..='Z').nth(place - 1).map_or_else(|| place.to_string(), String::from)
}

/// The string for `key`, with its `{count}`.
pub fn counted(text: &Text, key: &str, count: u32) -> String {
    text.fill(key, &[("count", &count.to_string())])
}

/// The rounds won, as `2 : 1`. Among more than two, colons would make it look like a clock.
pub fn score(plates: &[Plate]) -> String {
    plates.iter().map(|plate| plate.wins.to_string()).collect::<Vec<_>>().join(if plates.len() == 2 {
        " : "
    } else {
        " · "
    })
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
    let pace = hundredths(u64::from(totals.bricks) * 1000, totals.time);
    format!("{}.{:02}", pace / 100, pace % 100)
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
