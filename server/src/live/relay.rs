//! Valkey or Redis, as this server uses it: a lease for each room, and channels for letters.
//!
//! All that it holds can be made again from the servers' memory, so it needs no disk and may restart.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use brickfall_live::protocol::Code;
use redis::{
    AsyncConnectionConfig, Client, ConnectionInfo, RedisResult,
    aio::{MultiplexedConnection, PubSub},
    io::tcp::TcpSettings,
};
use tokio::{
    sync::{Notify, mpsc},
    time::timeout,
};

use super::{
    letter::{FORMAT, Letter, ServerId},
    lock,
};
use crate::digest::digest;

/// How long Redis may take over anything before it counts as away.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);
/// A lease is void once its server is silent. It stays longer, to tell a page that comes back what became of its room.
const LEASE_SECONDS: u32 = 600;
/// How many letters may wait to be published. More mean that Redis has stalled.
const MOST_WAITING: usize = 65_536;

pub(super) struct Relay {
    client: Client,
    /// It begins every key and channel.
    prefix: String,
    link: Mutex<Option<Link>>,
    /// Wakes the task that tells the other servers of this one.
    pub news: Notify,
    /// Wakes the task that renews the leases, which sleeps while there is no room.
    pub room_opened: Notify,
}

struct Link {
    commands: MultiplexedConnection,
    outgoing: mpsc::Sender<Parcel>,
    since: Instant,
}

/// A channel, and the bytes of a letter with its sender.
pub(super) type Parcel = (String, Vec<u8>);

/// Two connections, as one that has subscribed can do nothing else.
pub(super) struct Connections {
    pub commands: MultiplexedConnection,
    pub incoming: PubSub,
}

impl Relay {
    /// `site_key` is the same for all servers of one database, and keeps other sites on the same Redis apart.
    pub fn new(url: &str, site_key: &[u8]) -> Result<Self> {
        // Its own error might repeat the URL, and with it a password.
        let malformed = |_| anyhow!("give --redis-url as redis://:PASSWORD@HOST:PORT, rediss://… or unix:///PATH");
        let info: ConnectionInfo = url.parse().map_err(malformed)?;
        // Channels, unlike keys, are common to all of a Redis's numbered databases.
        let (site, number) = (digest(&[b"live", site_key].concat()), info.redis_settings().db());
        Ok(Self {
            client: Client::open(info.set_tcp_settings(TcpSettings::default().set_nodelay(true))).map_err(malformed)?,
            prefix: format!("brickfall:{FORMAT}:{site}:{number}"),
            link: Mutex::default(),
            news: Notify::new(),
            room_opened: Notify::new(),
        })
    }

    pub async fn connect(&self, server: ServerId) -> Result<Connections> {
        let config = AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(Some(PATIENCE));
        let connecting = async {
            let commands = self.client.get_multiplexed_async_connection_with_config(&config).await?;
            let mut incoming = self.client.get_async_pubsub().await?;
            incoming.subscribe(self.channel(Some(server))).await?;
            incoming.subscribe(self.channel(None)).await?;
            RedisResult::Ok(Connections { commands, incoming })
        };
        let cause = match timeout(PATIENCE, connecting).await {
            Ok(Ok(connections)) => return Ok(connections),
            Ok(Err(error)) => error.to_string(),
            Err(_) => "it does not answer".to_owned(),
        };
        Err(anyhow!("cannot use Redis at {}: {cause}", self.client.get_connection_info().addr()))
    }

    /// From now on, letters go into the channel that this returns. `first` is ahead of them all.
    pub fn link(&self, commands: MultiplexedConnection, first: Parcel) -> mpsc::Receiver<Parcel> {
        let (outgoing, parcels) = mpsc::channel(MOST_WAITING);
        outgoing.try_send(first).ok();
        *lock(&self.link) = Some(Link { commands, outgoing, since: Instant::now() });
        parcels
    }

    /// What is waiting is still published.
    pub fn unlink(&self) {
        *lock(&self.link) = None;
    }

    /// None while Redis is away.
    pub fn linked_for(&self) -> Option<Duration> {
        lock(&self.link).as_ref().map(|link| link.since.elapsed())
    }

    fn channel(&self, server: Option<ServerId>) -> String {
        server.map_or_else(|| format!("{}:all", self.prefix), |server| format!("{}:server:{server}", self.prefix))
    }

    /// For one server, or for all.
    pub fn wrap(&self, to: Option<ServerId>, from: ServerId, letter: &Letter) -> Parcel {
        (self.channel(to), postcard::to_allocvec(&(from, letter)).expect("a letter is plain data"))
    }

    pub fn publish(&self, to: Option<ServerId>, from: ServerId, letter: &Letter) -> bool {
        let parcel = self.wrap(to, from, letter);
        let mut link = lock(&self.link);
        // No letter may be lost unnoticed, so a link that has no room for one ends.
        link.take_if(|link| link.outgoing.try_send(parcel).is_err());
        link.is_some()
    }

    fn lease(&self, code: Code) -> String {
        format!("{}:room:{code}", self.prefix)
    }

    fn commands(&self) -> Option<MultiplexedConnection> {
        lock(&self.link).as_ref().map(|link| link.commands.clone())
    }

    fn take_lease(&self, code: Code, server: ServerId) -> redis::Cmd {
        redis::cmd("SET").arg(self.lease(code)).arg(server).arg("EX").arg(LEASE_SECONDS).clone()
    }

    /// Whether the code was free. None if Redis is away.
    pub async fn claim(&self, code: Code, server: ServerId) -> Option<bool> {
        let claimed = self.take_lease(code, server).arg("NX").query_async(&mut self.commands()?).await;
        claimed.inspect_err(|cause| tracing::error!(%cause, "Redis gave no lease for a room")).ok()
    }

    pub async fn renew(&self, codes: Vec<Code>, server: ServerId) -> RedisResult<()> {
        let Some(mut commands) = self.commands() else { return Ok(()) };
        let mut all = redis::pipe();
        for code in codes {
            all.add_command(self.take_lease(code, server));
        }
        all.exec_async(&mut commands).await
    }

    /// None if Redis is away.
    pub async fn holder(&self, code: Code) -> Option<Option<ServerId>> {
        redis::cmd("GET").arg(self.lease(code)).query_async(&mut self.commands()?).await.ok()
    }
}
