//! How often a visitor may write, how much, and how slowly.

use std::{hash::Hash, net::IpAddr, num::NonZeroU32, time::Duration};

use axum::{body::Body, http::StatusCode};
use futures_util::TryStreamExt;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{Code, Problem, Visitor};
use crate::players::DeviceKey;

/// The most that a request's body may hold, unless it carries a replay.
pub const SMALL_BODY: usize = 64 * 1024;
/// Sizes, each with how many bodies may be beyond it at once. This bounds the memory of all uploads
/// together, however many stall, and leaves room for the short ones that most requests have.
const PLACES: [(usize, usize); 2] = [(8 * 1024, 256), (SMALL_BODY, 32)];
/// A refused body is still read this far: a client that is cut off never sees the reason.
const MOST_DISCARDED: usize = 4 * 1024 * 1024;

pub struct Limits {
    by_address: Rate<IpAddr>,
    by_player: Rate<DeviceKey>,
    /// The same two for pieces of live walls, which must never use up what a result needs.
    pieces: (Rate<IpAddr>, Rate<DeviceKey>),
    places: [(usize, Semaphore); 2],
    /// How long a client may take over a request's head, over its body, or between two reads.
    pub patience: Duration,
}

/// A body that has arrived in full.
pub struct Received<'a> {
    pub bytes: Vec<u8>,
    /// Its [`PLACES`], which are given back when it is dropped.
    _places: Vec<SemaphorePermit<'a>>,
}

impl Limits {
    /// The rates are writes a minute, and 0 is no limit.
    pub fn new(by_address: u32, by_player: u32, patience: Duration) -> Self {
        Self {
            by_address: Rate::new("address", by_address),
            by_player: Rate::new("player", by_player),
            pieces: (Rate::new("address", by_address), Rate::new("player", by_player)),
            places: PLACES.map(|(size, bodies)| (size, Semaphore::new(bodies))),
            patience,
        }
    }

    /// Counts one write. The player comes first, so that one who is over their own limit does not
    /// use up the allowance of a whole classroom.
    pub fn admit(&self, visitor: &Visitor) -> Result<(), Problem> {
        if !visitor.is_new {
            self.by_player.admit(&visitor.device())?;
        }
        self.by_address.admit(&visitor.subscriber())
    }

    /// Counts one piece of a live wall.
    pub fn admit_piece(&self, visitor: &Visitor) -> Result<(), Problem> {
        let (by_address, by_player) = &self.pieces;
        if !visitor.is_new {
            by_player.admit(&visitor.device())?;
        }
        by_address.admit(&visitor.subscriber())
    }

    /// Frees the counters of those who have stopped writing.
    pub fn forget_idle(&self) {
        self.by_address.forget_idle();
        self.by_player.forget_idle();
        self.pieces.0.forget_idle();
        self.pieces.1.forget_idle();
    }

    /// Reads a whole body in time; none if it is longer than `limit`.
    pub async fn receive(&self, body: Body, limit: usize) -> Result<Option<Received<'_>>, Problem> {
        tokio::time::timeout(self.patience, self.read(body, limit)).await.map_err(|_| {
            let detail = format!("the request took longer than the limit of {} s", self.patience.as_secs());
            Problem::new(StatusCode::REQUEST_TIMEOUT, Code::TooSlow, detail)
        })?
    }

    /// Reads the body of a request that is refused anyway, and keeps none of it.
    pub async fn discard(&self, body: Body) {
        self.receive(body, 0).await.ok();
    }

    async fn read(&self, body: Body, limit: usize) -> Result<Option<Received<'_>>, Problem> {
        // A connection that broke says nothing against the request, so this must not be final.
        let broken = |_| Problem::new(StatusCode::REQUEST_TIMEOUT, Code::TooSlow, "the request's body broke off");
        let (mut chunks, mut length) = (body.into_data_stream(), 0);
        let (mut bytes, mut places) = (Vec::new(), Vec::new());
        while length < MOST_DISCARDED
            && let Some(chunk) = chunks.try_next().await.map_err(broken)?
        {
            length += chunk.len();
            // A body that is not kept counts too, since the connection's own buffer grows with it.
            for (_, free) in self.places.iter().skip(places.len()).filter(|(size, _)| length > *size) {
                places.push(free.try_acquire().map_err(|_| Problem::busy())?);
            }
            if length <= limit {
                bytes.extend_from_slice(&chunk);
            }
        }
        Ok((length <= limit).then_some(Received { bytes, _places: places }))
    }
}

struct Rate<K: Hash + Eq + Clone> {
    whose: &'static str,
    per_minute: u32,
    limiter: Option<DefaultKeyedRateLimiter<K>>,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(whose: &'static str, per_minute: u32) -> Self {
        let limiter = NonZeroU32::new(per_minute).map(|rate| RateLimiter::keyed(Quota::per_minute(rate)));
        Self { whose, per_minute, limiter }
    }

    fn admit(&self, key: &K) -> Result<(), Problem> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(key).map_err(|denial| {
            let detail = format!("over the limit of {} writes a minute from one {}", self.per_minute, self.whose);
            Problem::new(StatusCode::TOO_MANY_REQUESTS, Code::RateLimited, detail)
                .retry_after(denial.wait_time_from(limiter.clock().now()))
        })
    }

    fn forget_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
