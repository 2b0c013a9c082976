//! Keeping up the link to Redis: letters both ways, this server's beat, and coming back after a break.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use redis::aio::{MultiplexedConnection, PubSub};
use tokio::{
    sync::mpsc,
    task::JoinHandle,
    time::{sleep, timeout},
};

use super::{
    Live, Relay,
    letter::{Letter, ServerId},
    lock,
    relay::{Connections, PATIENCE, Parcel},
};

/// The most and the least time between two reports of this server's status.
const BEAT: Duration = Duration::from_secs(1);
const BREATH: Duration = Duration::from_millis(50);
const RENEW_EVERY: Duration = Duration::from_secs(60);
const RETRY_EVERY: Duration = Duration::from_millis(500);
const MOST_AT_ONCE: usize = 1024;

/// Fails if Redis cannot be reached now. Later breaks are waited out, until the server stops.
pub(super) async fn start(live: Arc<Live>, relay: Arc<Relay>) -> Result<JoinHandle<()>> {
    let mut link = Link::new(&live, &relay, relay.connect(live.id).await?, 0);
    Ok(tokio::spawn(async move {
        loop {
            let (number, ended) = (link.number, link.carry(&live, &relay).await);
            relay.unlink();
            live.metrics.redis_up.set(0);
            live.drop_all_peers();
            match ended {
                Ok(()) if live.is_stopping() => return,
                Ok(()) => tracing::error!("Redis does not keep up; players on other servers are cut off"),
                Err(cause) => tracing::error!(%cause, "Redis is away; players on other servers are cut off"),
            }
            link = loop {
                sleep(RETRY_EVERY).await;
                if let Ok(connections) = relay.connect(live.id).await {
                    break Link::new(&live, &relay, connections, number + 1);
                }
            };
            tracing::info!("Redis answers again");
        }
    }))
}

/// One unbroken connection.
struct Link {
    number: u32,
    connections: Connections,
    outgoing: mpsc::Receiver<Parcel>,
}

impl Link {
    fn new(live: &Live, relay: &Relay, connections: Connections, number: u32) -> Self {
        // The new number goes first, so that the others learn of lost letters before they get any later one.
        let first = relay.wrap(None, live.id, &Letter::Status(live.status(number)));
        let outgoing = relay.link(connections.commands.clone(), first);
        live.metrics.redis_up.set(1);
        Self { number, connections, outgoing }
    }

    /// Until it breaks, or the relay has let go of it and all is published.
    async fn carry(self, live: &Arc<Live>, relay: &Relay) -> Result<()> {
        tokio::select! {
            ended = publish(self.connections.commands, self.outgoing) => ended,
            ended = listen(live, self.connections.incoming) => ended,
            ended = beat(live, relay, self.number) => ended,
            ended = renew_leases(live, relay) => ended,
        }
    }
}

async fn publish(mut commands: MultiplexedConnection, mut outgoing: mpsc::Receiver<Parcel>) -> Result<()> {
    let mut parcels = Vec::new();
    while outgoing.recv_many(&mut parcels, MOST_AT_ONCE).await > 0 {
        let mut all = redis::pipe();
        for (channel, bytes) in parcels.drain(..) {
            all.publish(channel, bytes);
        }
        all.exec_async(&mut commands).await?;
    }
    Ok(())
}

async fn listen(live: &Arc<Live>, incoming: PubSub) -> Result<()> {
    let mut messages = incoming.into_on_message();
    loop {
        // A server hears its own beat, so silence means that the connection is dead.
        let asked = Instant::now();
        let message = timeout(PATIENCE, messages.next()).await.context("it does not answer")?;
        // The others may have given this server up meanwhile.
        ensure!(asked.elapsed() <= PATIENCE, "this server has stalled");
        let message = message.context("it closed the connection")?;
        match postcard::from_bytes::<(ServerId, Letter)>(message.get_payload_bytes()) {
            Ok((from, letter)) if from != live.id => live.receive(from, letter),
            // This server's own status has come back, so all that the others sent before it has arrived.
            Ok((_, Letter::Status(_))) => live.drop_silent_peers(),
            Ok(_) => {}
            Err(cause) => tracing::warn!(%cause, "passed over a message from Redis"),
        }
    }
}

async fn beat(live: &Live, relay: &Relay, number: u32) -> Result<()> {
    loop {
        timeout(BEAT, relay.news.notified()).await.ok();
        relay.publish(None, live.id, &Letter::Status(live.status(number)));
        sleep(BREATH).await;
    }
}

async fn renew_leases(live: &Live, relay: &Relay) -> Result<()> {
    loop {
        let codes = lock(&live.rooms).codes();
        if codes.is_empty() {
            relay.room_opened.notified().await;
        } else {
            relay.renew(codes, live.id).await?;
        }
        sleep(RENEW_EVERY).await;
    }
}
