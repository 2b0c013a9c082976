//! What the result screen says of a match.

use brickfall_engine::versus::{Match, Totals};

use super::plate::{self, Plate};
use crate::model::text::{Text, format};

/// The figures of the result: the key of each one's label, and how it is written.
type Measure = (&'static str, fn(Totals) -> String);
const MEASURES: [Measure; 5] = [
    ("versus.figure_attack", plate::attack_a_minute),
    ("game.figure_pps", plate::bricks_a_second),
    ("versus.sent", |totals| format::number(totals.exchange.sent.into())),
    ("versus.cancelled", |totals| format::number(totals.exchange.cancelled.into())),
    ("versus.dug", |totals| format::number(totals.exchange.dug.into())),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub is_won: bool,
    pub heading: String,
    /// The player's first.
    pub plates: Vec<Plate>,
    /// Each figure's label, and its value for each of the plates.
    pub rows: Vec<(String, Vec<String>)>,
    /// The match as a `.brickfall` file.
    pub file: Vec<u8>,
}

impl Outcome {
    pub fn of(played: &Match, me: usize, text: &Text) -> Self {
        let plates = Plate::all(played, None, me, text);
        let heading = match plates.iter().find(|plate| Some(plate.seat) == played.winner()) {
            Some(winner) if winner.seat == me => text.get("versus.you_win"),
            Some(winner) => text.fill("versus.wins", &[("name", &winner.name)]),
            None => text.get("versus.ended"),
        };
        let rounds = (text.get("versus.rounds_won"), plates.iter().map(|plate| plate.wins.to_string()).collect());
        let row = |(key, show): Measure| {
            (text.get(key), plates.iter().map(|plate| show(played.totals(plate.seat))).collect())
        };
        let rows = [rounds].into_iter().chain(MEASURES.map(row)).collect();
        Self { is_won: played.winner() == Some(me), heading, plates, rows, file: played.to_bytes() }
    }
}
