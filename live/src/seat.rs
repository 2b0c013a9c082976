//! The sums that a page and the referee both do, and must agree on.

use brickfall_engine::{Ending, Event, Input, Millis, replay::Recorder};

/// Plays a seat up to `at`, with an input there if there is one. Returns each brick that sent rows, and how many.
pub fn sent_by(seat: &mut Recorder, at: Millis, input: Option<Input>, mut see: impl FnMut(Event)) -> Vec<(u32, u8)> {
    let before = seat.stats().bricks;
    let events = match input {
        Some(input) => seat.apply(at, input),
        None => seat.advance(at),
    };
    let locks = events.iter().inspect(|&&event| see(event)).filter_map(Event::lock);
    let sent = locks.map(|lock| u8::try_from(lock.exchange.sent).unwrap_or(u8::MAX));
    (before + 1..).zip(sent).filter(|&(_, rows)| rows > 0).collect()
}

/// Two attacks that cross take as much from each other as they can.
pub fn offset(one: &mut u8, other: &mut u8) {
    let both = (*one).min(*other);
    *one -= both;
    *other -= both;
}

/// A racer's time, if they finished.
pub fn race_time(seat: &Recorder) -> Option<Millis> {
    (seat.game().ending() == Some(Ending::Goal)).then(|| seat.game().summary().time)
}

/// The fastest seat of a race, unless nobody finished or two were as fast.
pub fn fastest(seats: &[Recorder]) -> Option<usize> {
    let best = seats.iter().filter_map(race_time).min()?;
    let mut winners = (0..seats.len()).filter(|&seat| race_time(&seats[seat]) == Some(best));
    winners.next().filter(|_| winners.next().is_none())
}
