//! The sounds that a match has beside those of any game.

use brickfall_engine::{Ending, Event};

use crate::model::play::sound::{Note, run};

/// From this many rows on, an attack sounds no larger.
const LARGEST: u32 = 8;

/// The notes for something that happened to the player, or to a rival.
pub fn notes(event: Event, is_mine: bool) -> Vec<Note> {
    let size = |rows: u32| rows.min(LARGEST) as u16;
    let slide = |from, to, delay, length, loudness| Note { pitch: (from, to), delay, length, loudness };
    match event {
        Event::Lock(lock) if is_mine => {
            let (sent, entered) = (size(lock.exchange.sent), size(lock.exchange.entered));
            let mut notes = if lock.exchange.cancelled > 0 { run(48, &[7, 0], 0, 40) } else { Vec::new() };
            notes.extend((sent > 0).then(|| slide(300, 900 + 150 * sent, 90, 140 + 25 * sent, 45)));
            notes.extend((entered > 0).then(|| slide(130, 50, 40, 140 + 30 * entered, 95)));
            notes
        }
        Event::Attacked(arrival) if is_mine => {
            (0..size(arrival.rows.into()).div_ceil(2)).map(|beep| slide(700, 380, 90 * beep, 90, 55)).collect()
        }
        Event::Over(Ending::TopOut) if !is_mine => vec![slide(1200, 90, 0, 420, 60), slide(160, 40, 0, 500, 95)],
        _ => Vec::new(),
    }
}

/// The notes that call a player to a live match: a doorbell, twice.
pub fn call() -> Vec<Note> {
    [0, 750]
        .into_iter()
        .flat_map(|delay| run(33, &[0, 7, 12], delay, 130))
        .map(|note| Note { loudness: 90, ..note })
        .collect()
}

#[cfg(test)]
mod tests {
    use brickfall_engine::versus::Arrival;

    use super::*;

    #[test]
    fn a_larger_attack_beeps_longer_and_only_for_its_target() {
        let beeps = |rows, is_mine| notes(Event::Attacked(Arrival::new(1, 1, rows)), is_mine).len();
        assert_eq!([beeps(1, true), beeps(4, true), beeps(255, true), beeps(4, false)], [1, 2, 4, 0]);
    }
}
