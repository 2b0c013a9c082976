//! Whether replays that each verify by themselves were played against each other.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Entrant, ROUND_TIME, Round};
use crate::replay::{Recorder, Replay, ReplayError, Timeline};
use crate::{Ending, Input};

/// Every arrival must have been sent by then, with as many rows, and arrive once.
pub(super) fn arrivals(replays: &[Arc<Replay>]) -> Result<(), ReplayError> {
    let mut sent = BTreeMap::new();
    for (seat, replay) in replays.iter().enumerate() {
        for (brick, placed) in (1..).zip(Timeline::new(replay.clone())?.placed()) {
            sent.insert((seat, brick), (placed.at, placed.lock.exchange.sent));
        }
    }
    for (seat, replay) in replays.iter().enumerate() {
        for record in replay.records() {
            match record.input {
                Input::Undo | Input::Unranked => return Err(ReplayError::Seats),
                Input::Attack(arrival) => {
                    let attack = sent.remove(&(arrival.from.into(), arrival.brick));
                    let was_sent = attack.is_some_and(|(at, rows)| at <= record.at && u32::from(arrival.rows) <= rows);
                    if !was_sent || usize::from(arrival.from) == seat {
                        return Err(ReplayError::NotSent);
                    }
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// A finished round must end where the rules end it.
pub(super) fn ending(round: &Round, entrants: &[Entrant]) -> Result<(), ReplayError> {
    let games = || round.seats().iter().map(Recorder::game).zip(entrants);
    let lasted = || games().filter(|(game, _)| game.ending() == Some(Ending::Goal));
    let to_the_end = games().filter(|(game, _)| game.now() == round.now()).count();
    let time_is_up = games().any(|(game, _)| game.summary().time == ROUND_TIME);
    let had_cause = lasted().count() <= 1 || time_is_up || lasted().all(|(_, entrant)| entrant.bot.is_some());
    let is_sound = to_the_end >= 2 && had_cause && lasted().all(|(game, _)| game.now() == round.now());
    if is_sound { Ok(()) } else { Err(ReplayError::Seats) }
}
