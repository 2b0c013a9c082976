//! How a race stands.

use brickfall_engine::{Millis, replay::Recorder};
use brickfall_live::{client::RoundView, protocol::LAST_MINUTE};

/// When the race ends, on the round's clock, once someone has finished.
pub fn deadline(round: &RoundView) -> Option<Millis> {
    let finished = round.seats().map(Recorder::game).filter(|game| game.summary().reached_goal());
    let first = finished.map(|game| game.now()).min().filter(|_| round.lineup().game.is_race())?;
    Some(first + LAST_MINUTE)
}

/// Each seat's place, from 1: by time among those who have finished, and then by what is left. Equals share one.
pub fn places(round: &RoundView) -> Vec<u32> {
    let standing = |recorder: &Recorder| {
        let summary = recorder.game().summary();
        if summary.reached_goal() { (0, summary.time) } else { (1, summary.left.unwrap_or(0)) }
    };
    let standings: Vec<_> = round.seats().map(standing).collect();
    standings.iter().map(|own| 1 + standings.iter().filter(|&other| other < own).count() as u32).collect()
}
