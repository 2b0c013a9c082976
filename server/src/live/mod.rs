//! Live play: sockets, the rooms' tasks, the queue for quick matches, and what lies between servers.
//!
//! ```text
//! page ◄─► socket ◄─► Switchboard ◄─ Letter ─► Registry ◄─► a room's task, or the queue's
//!                                      │
//!                             Relay, if the two ends are on different servers
//! ```
//!
//! A socket knows no rule, and a room knows no socket. They exchange letters by the same path wherever each is, so
//! one server without Redis is merely a server with no peers.

mod bots;
mod bouts;
mod closing;
mod gallery;
mod guesses;
mod letter;
mod link;
mod mail;
mod matchmaking;
mod peers;
mod post;
mod queue;
mod registry;
mod relay;
mod room;
mod socket;
mod stop;
mod switchboard;
mod visit;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use tokio::{
    sync::{mpsc, watch},
    task::JoinHandle,
};

use self::{
    bots::Bots,
    gallery::Gallery,
    guesses::Guesses,
    letter::ServerId,
    mail::{INBOX, Mail},
    peers::Peers,
    registry::Registry,
    relay::Relay,
    stop::Stage,
    switchboard::Switchboard,
};
pub use self::{
    gallery::Field,
    letter::{Place, Sighting},
    registry::NotOpened,
    socket::refuse,
};
use crate::{
    clock::{self, Millis},
    http::LiveMetrics,
    random,
    store::Store,
};

/// The most at once. 0 is no limit.
#[derive(Clone, Copy, Debug)]
pub struct Quotas {
    pub rooms: usize,
    pub rooms_by_address: usize,
    pub sockets_by_address: usize,
}

pub struct Live {
    id: ServerId,
    started: Millis,
    store: Store,
    /// How many of each player's latest matches are kept.
    keep: u32,
    quotas: Quotas,
    metrics: LiveMetrics,
    sockets: Mutex<Switchboard>,
    rooms: Mutex<Registry>,
    queue: mpsc::Sender<Mail>,
    peers: Mutex<Peers>,
    guesses: Mutex<Guesses>,
    gallery: Mutex<Gallery>,
    bots: Bots,
    relay: Option<Arc<Relay>>,
    /// The task that keeps the relay linked.
    link: Mutex<Option<JoinHandle<()>>>,
    /// Each room and each save holds a receiver, so that a shutdown can wait for them.
    stage: watch::Sender<Stage>,
    /// Each socket holds a receiver, likewise.
    attended: watch::Sender<()>,
}

impl Live {
    pub async fn start(
        store: Store,
        keep: u32,
        quotas: Quotas,
        metrics: LiveMetrics,
        redis_url: Option<&str>,
    ) -> Result<Arc<Self>> {
        let relay = redis_url.map(|url| Relay::new(url, store.ticket_key()).map(Arc::new)).transpose()?;
        let id = ServerId::from_ne_bytes(random::bytes());
        let (queue, mail) = mpsc::channel(INBOX);
        let live = Arc::new(Self {
            id,
            started: clock::now(),
            store,
            keep,
            quotas,
            metrics,
            sockets: Mutex::new(Switchboard::new(id)),
            rooms: Mutex::default(),
            queue,
            peers: Mutex::default(),
            guesses: Mutex::default(),
            gallery: Mutex::default(),
            bots: Bots::default(),
            relay: relay.clone(),
            link: Mutex::default(),
            stage: watch::Sender::new(Stage::Serving),
            attended: watch::Sender::new(()),
        });
        tokio::spawn(queue::run(live.clone(), mail));
        if let Some(relay) = relay {
            let link = link::start(live.clone(), relay).await?;
            *lock(&live.link) = Some(link);
        }
        Ok(live)
    }
}

fn is_reached(quota: usize, count: usize) -> bool {
    quota != 0 && count >= quota
}

/// No lock here is held while another is taken, or over an `await`.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
