//! Rated matches: how they are stored, and what the site shows of them. They are made up, and played in no room.

mod accounts;
mod console;
mod ladder;
mod served;
mod storage;

use brickfall::internal::{self, DAY, DeviceKey, DeviceSecret, HOUR, LocalPlayer, Millis, RecoveryCode, Store};
use brickfall_engine::{
    Action, Handling, Input,
    versus::{Entrant, Match, Round},
};
use brickfall_live::room::{Finished, Saved};

use crate::support::block_on;

/// Noon on 2027-09-15.
const NOON: Millis = 21_076 * DAY + 12 * HOUR;
const KEEP: u32 = 3;

/// A match that the first seat wins 2–0.
fn finished(winner: &str, loser: &str) -> Finished {
    let mut played = Match::new(vec![Entrant::person(""); 2], 2);
    for seed in 0..2 {
        let mut round = Round::new(seed, &[Handling::STANDARD; 2]);
        while !round.is_over() {
            round.apply(round.now() + 100, [(1, Input::Step(Action::HardDrop))]);
        }
        played.add(&round);
    }
    let players = [winner, loser].map(str::to_owned);
    Finished { players, winner: Some(0), wins: [2, 0], was_left: false, file: played.to_bytes(), bout: None }
}

fn record(store: &Store, finished: &Finished, now: Millis) -> Saved {
    block_on(store.record_match(&internal::id(), finished, KEEP, now)).unwrap()
}

struct Player<'a> {
    store: &'a Store,
    device: DeviceKey,
    id: String,
}

fn players<'a, const N: usize>(store: &'a Store, names: [&str; N]) -> [Player<'a>; N] {
    names.map(|name| {
        let device = DeviceSecret::random().key();
        let id = block_on(store.choose_name(&device, &name.parse().unwrap(), NOON)).unwrap().id;
        Player { store, device, id }
    })
}

impl Player<'_> {
    fn beats(&self, loser: &Self, now: Millis) -> Saved {
        record(self.store, &finished(&self.id, &loser.id), now)
    }

    fn rating(&self) -> i32 {
        block_on(self.store.rating(&self.id, NOON)).unwrap().value
    }

    /// The rival in each match that is kept, the latest first, with `?` for one without a name.
    fn rivals(&self) -> Vec<String> {
        let sides = block_on(self.store.matches_of(&self.id)).unwrap();
        sides.into_iter().map(|side| side.rival.map_or("?".to_owned(), |(_, name)| name)).collect()
    }

    fn history(&self) -> Vec<i32> {
        block_on(self.store.rating_days(&self.id)).unwrap().into_iter().map(|(_, rating)| rating).collect()
    }

    fn merge_into(&self, other: &Self) {
        let code = RecoveryCode::random();
        block_on(self.store.set_recovery_code(&other.device, &code, NOON)).unwrap();
        block_on(self.store.recover(&self.device, &code, LocalPlayer::Merge, NOON)).unwrap();
    }

    fn delete(&self) {
        block_on(self.store.delete_player(&self.device, NOON)).unwrap();
    }

    fn set_banned(&self, banned: bool) {
        block_on(self.store.set_banned(&self.id, banned)).unwrap();
    }
}

/// The names on the ladder, from the top.
fn ladder(store: &Store, now: Millis) -> Vec<String> {
    block_on(store.ladder(0, 100, None, now)).unwrap().rows.into_iter().map(|row| row.name).collect()
}

/// The names in a match's file as a stranger gets it, if they do.
fn names_in(store: &Store, id: &str) -> Option<Vec<String>> {
    let stored = block_on(store.match_for(id, None)).unwrap()?;
    Some(entrants(&block_on(store.match_file(&stored)).unwrap()?))
}

fn entrants(file: &[u8]) -> Vec<String> {
    Match::decode(file).unwrap().entrants().iter().map(|entrant| entrant.name.clone()).collect()
}
