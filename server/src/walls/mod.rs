//! Live walls: the attempts of an event, as its projector shows them while they are played.
//!
//! ```text
//! player's page ─ records ─► Follower ─ cells ─► every server's gallery ─► projector
//! ```
//!
//! Nothing here is stored, and nothing here decides a result. A server that lacks a game, as after a restart, says so
//! in its receipt, and the page sends it again.

mod follower;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use brickfall_app::model::{
    event::Phase,
    projector::walls::{Receipt, SPAN},
};
use brickfall_engine::{
    Millis,
    replay::{Replay, Unranked},
};
use quick_cache::{Weighter, sync::Cache};
use tokio::{sync::Semaphore, task::spawn_blocking};

use self::follower::Follower;
use crate::{
    clock,
    events::Denial,
    http::{Problem, Visitor},
    live::{Field, Live, Sighting},
    players::DeviceKey,
    ranked::Refusal,
    store::{self, Store},
};

const CAPACITY_BYTES: u64 = 32 * 1024 * 1024;
/// The cache sizes its tables and its shards by this estimate.
const EXPECTED_GAMES: usize = 1024;
/// How many pieces may be waiting or being played. More are told to come back.
const QUEUE: usize = 128;
/// How long a game is held after its last piece.
const PATIENCE: Duration = Duration::from_secs(5 * 60);

/// The time between two pieces of a leading game, and of any other at the least.
const QUICK: Millis = 500;
const SLOW: Millis = 2000;
/// Each game adds this to the others' time, so an event of any size keeps to the default limit for one address.
const SHARE: Millis = 40;
/// How overdue a piece may be before its game leaves the projector.
const OVERDUE: Millis = 4000;

/// The games that this server follows.
pub struct Walls {
    /// By event and browser, each with the time of its last piece.
    followers: Cache<Key, (Instant, Arc<Follower>), ByBytes>,
    queue: Semaphore,
    /// One, and not the referee's: no result may wait for a picture.
    worker: Arc<Semaphore>,
}

type Key = (String, DeviceKey);

/// A piece with its bytes read.
pub struct Part {
    pub run: u32,
    pub from: usize,
    pub bytes: Vec<u8>,
    pub clock: Millis,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, (Instant, Arc<Follower>)> for ByBytes {
    fn weight(&self, _: &Key, (_, follower): &(Instant, Arc<Follower>)) -> u64 {
        follower.size() as u64
    }
}

impl Default for Walls {
    fn default() -> Self {
        Self {
            followers: Cache::with_weighter(EXPECTED_GAMES, CAPACITY_BYTES, ByBytes),
            queue: Semaphore::new(QUEUE),
            worker: Arc::new(Semaphore::new(1)),
        }
    }
}

impl Walls {
    /// Only the first piece of a game asks the database.
    pub async fn take(
        &self,
        store: &Store,
        live: &Arc<Live>,
        event: String,
        visitor: &Visitor,
        part: Part,
    ) -> Result<Receipt, Problem> {
        let _place = self.queue.try_acquire().map_err(|_| Problem::busy())?;
        let key = (event, visitor.device());
        let known = self.followers.get(&key).map(|(_, follower)| follower).filter(|known| known.run == part.run);
        let held = known.as_ref().map_or(0, |known| known.held());
        let mut follower = match known {
            _ if part.from > held => return Ok(Receipt { held: held as u32, wait: QUICK }),
            Some(known) => Follower::clone(&known),
            None => admit(store, &key.0, visitor, &part).await?,
        };
        let worker = self.worker.clone().acquire_owned().await.map_err(|_| Problem::busy())?;
        let playing = spawn_blocking(move || {
            let _worker = worker;
            follower.take(part.from, &part.bytes, part.clock).map(|()| follower)
        });
        let follower = playing.await?.map_err(Refusal::from)?;
        let receipt = Receipt { held: follower.held() as u32, wait: show(live, &key.0, &follower) };
        self.followers.insert(key, (Instant::now(), Arc::new(follower)));
        Ok(receipt)
    }

    pub fn forget_idle(&self) {
        self.followers.retain(|_, (heard, _)| heard.elapsed() < PATIENCE);
    }
}

/// A follower for the game that `part` begins, if that is an open attempt of the visitor's.
async fn admit(store: &Store, event: &str, visitor: &Visitor, part: &Part) -> Result<Follower, Problem> {
    let stored = store.event(event).await?.ok_or(Denial::Unknown)?;
    if !stored.event.live_walls {
        return Err(Problem::not_found("this event shows no live walls"));
    }
    let now = clock::now();
    if stored.event.phase(now) == Phase::Final {
        return Err(Denial::Over.into());
    }
    let player = visitor.player(store).await?.ok_or(Denial::NotEntered)?;
    if player.banned {
        return Err(store::Error::Banned.into());
    }
    let header = Replay::decode(&part.bytes).map_err(Refusal::from)?.header().clone();
    let attempts = store.attempts_of(event, &player.id).await?;
    // A game's result may overtake its last piece.
    let is_open = |finished: Option<i64>| finished.is_none_or(|at| now < at + i64::from(OVERDUE));
    if !attempts.iter().any(|attempt| is_open(attempt.finished) && attempt.seed == header.seed) {
        return Err(Refusal::WrongSeed.into());
    }
    let mode = stored.mode;
    let is_as_set = header.mode == mode.recorded_as() && header.options == mode.options() && header.start.is_none();
    let ranking = mode.ranking().filter(|_| is_as_set).ok_or(Refusal::from(Unranked::Options))?;
    Ok(Follower::new(player.id, part.run, ranking, &header).map_err(Refusal::from)?)
}

/// Tells every server how a game stands, and returns the time until its next piece.
fn show(live: &Arc<Live>, event: &str, follower: &Follower) -> Millis {
    let (game, lead, stills) = (follower.game(), follower.lead(), follower.stills());
    let field = live.field(event, &follower.player, lead);
    let wait = wait(field);
    live.show_game(Sighting {
        event: event.to_owned(),
        player: follower.player.clone(),
        lead,
        clock: game.now(),
        stills: stills[if field.is_leading { 0 } else { stills.len().saturating_sub(1) }..].to_vec(),
        // One that is over stays until the projector has played its end.
        lasts: if game.ending().is_some() { 2 * SPAN } else { wait + OVERDUE },
    });
    wait
}

fn wait(Field { games, is_leading }: Field) -> Millis {
    if is_leading { QUICK } else { SLOW.max(games as Millis * SHARE) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_of_any_size_keeps_to_the_default_limits() {
        let (by_address, by_player) = (2400, 180);
        for games in [1, 30, 50, 500, 4096] {
            let a_minute = |is_leading| 60_000.0 / f64::from(wait(Field { games, is_leading }));
            let all: f64 = (0..games).map(|place| a_minute(place < 4)).sum();
            assert!(all < by_address.into() && a_minute(true) < by_player.into(), "{games} games send {all}");
        }
    }
}
