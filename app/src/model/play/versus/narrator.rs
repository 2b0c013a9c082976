//! What a screen reader hears of a match, beside the player's own clears.

use brickfall_engine::{Ending, Event};

use super::plate::{MOST_TABLES, Plate};
use crate::model::text::{Text, counted};

/// Within this many milliseconds of a warning, another is given only if so many more rows wait.
const QUIET: u64 = 3000;
const MUCH_MORE: u32 = 4;

/// It says nothing of the rivals' own play, and keeps its warnings of garbage few.
#[derive(Clone, Copy, Debug, Default)]
pub struct Narrator {
    /// The tick of the last warning, and the rows that it named.
    warned: Option<(u64, u32)>,
}

impl Narrator {
    /// The phrases for `events`. So many rows are now `waiting` for the player.
    pub fn tell(
        &mut self,
        events: &[(usize, Event)],
        plates: &[Plate],
        waiting: u32,
        tick: u64,
        text: &Text,
    ) -> Vec<String> {
        let mut phrases = Vec::new();
        for &(seat, event) in events {
            let Some(plate) = plates.iter().find(|plate| plate.seat == seat) else { continue };
            match (plate.is_me, event) {
                (true, Event::Lock(lock)) => {
                    let moved = [
                        ("versus.spoken_cancelled", lock.exchange.cancelled),
                        ("versus.spoken_sent", lock.exchange.sent),
                    ];
                    phrases.extend(
                        moved.into_iter().filter(|&(_, rows)| rows > 0).map(|(key, rows)| counted(text, key, rows)),
                    );
                }
                (true, Event::Attacked(_)) if self.warns(waiting, tick) => {
                    phrases.push(counted(text, "versus.spoken_waiting", waiting));
                }
                (true, Event::Over(Ending::TopOut)) => phrases.push(text.get("versus.you_are_out")),
                (_, Event::Over(Ending::TopOut)) => {
                    phrases.push(text.fill("versus.spoken_out", &[("name", &plate.name)]));
                }
                _ => {}
            }
        }
        phrases
    }

    fn warns(&mut self, rows: u32, tick: u64) -> bool {
        let is_due = rows > 0 && self.warned.is_none_or(|(at, said)| tick >= at + QUIET || rows >= said + MUCH_MORE);
        if is_due {
            self.warned = Some((tick, rows));
        }
        is_due
    }
}

/// Who has won a round, and how the match stands. Of a crowd it names only those who have won a round.
pub fn verdict(winner: Option<usize>, plates: &[Plate], text: &Text) -> String {
    let who = match plates.iter().find(|plate| Some(plate.seat) == winner) {
        Some(plate) if plate.is_me => text.get("versus.spoken_your_round"),
        Some(plate) => text.fill("versus.spoken_round", &[("name", &plate.name)]),
        None => text.get("versus.fate_draw"),
    };
    let named = plates.iter().filter(|plate| plates.len() <= MOST_TABLES || plate.wins > 0);
    let scores = named.map(|plate| format!("{} {}", plate.name, plate.wins));
    [who].into_iter().chain(scores).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use brickfall_engine::versus::Arrival;

    use super::*;
    use crate::model::{play::versus::Choices, text::english};

    fn plates() -> Vec<Plate> {
        Plate::all(&Choices { bots: 2, ..Choices::after(None) }.new_match(""), None, 0, &english())
    }

    #[test]
    fn a_run_of_small_attacks_is_not_a_flood_but_a_large_one_is_told_at_once() {
        let (mut narrator, plates, text) = (Narrator::default(), plates(), english());
        let attacked = [(0, Event::Attacked(Arrival::new(1, 1, 1)))];
        let said = [(0, 1), (500, 2), (1000, 3), (1500, 9), (2000, 10), (4500, 2)]
            .map(|(tick, waiting)| narrator.tell(&attacked, &plates, waiting, tick, &text).concat());
        assert_eq!(said, ["1 incoming", "", "", "9 incoming", "", "2 incoming"]);
    }

    #[test]
    fn of_a_rival_only_its_end_is_told() {
        let events = [(1, Event::Attacked(Arrival::new(2, 1, 4))), (1, Event::Hold), (2, Event::Over(Ending::TopOut))];
        assert_eq!(Narrator::default().tell(&events, &plates(), 0, 0, &english()), ["Bot B is out"]);
    }
}
