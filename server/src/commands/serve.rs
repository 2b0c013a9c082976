//! `brickfall serve`.

use std::{
    io::{self, IsTerminal},
    net::IpAddr,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{ValueEnum, value_parser};
use ipnet::IpNet;
use tokio::{net::TcpListener, signal};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, prelude::*};
use url::Url;

use super::{
    DatabaseOption,
    announce::{announce, say},
};
use crate::{
    housekeeping,
    http::{Limits, Listener, Metrics, Proxy},
    live::{Live, Quotas},
    ranked::Tickets,
    routes,
    site::Source,
    state::{App, State},
    store::Access,
};

#[derive(Debug, clap::Args)]
pub struct Serve {
    /// Where to listen; port 0 picks a free one
    #[arg(long, env = "BRICKFALL_ADDR", value_name = "HOST:PORT", default_value = "127.0.0.1:3000")]
    #[arg(value_parser = host_and_port)]
    addr: String,
    /// The site's public URL, with its sub-path if it has one
    #[arg(long, env = "BRICKFALL_BASE_URL", value_name = "URL", value_parser = web_url)]
    base_url: Option<Url>,
    #[command(flatten)]
    database: DatabaseOption,
    /// A site folder with your own pages and themes
    #[arg(long, env = "BRICKFALL_SITE", value_name = "DIR")]
    site: Option<PathBuf>,
    /// Reload open pages when the site folder changes
    #[arg(long, env = "BRICKFALL_WATCH", value_parser = clap::builder::BoolishValueParser::new())]
    watch: bool,

    /// The addresses or networks of the proxies whose X-Forwarded-* headers are believed
    #[arg(long, env = "BRICKFALL_TRUSTED_PROXY", value_name = "IP[/BITS],...", help_heading = HOSTING)]
    #[arg(value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// Writes a minute from one address; 0 is no limit
    #[arg(long, env = "BRICKFALL_ADDRESS_RATE_LIMIT", value_name = "N", help_heading = HOSTING)]
    #[arg(default_value_t = 2400)]
    address_rate_limit: u32,
    /// Writes a minute from one player's browser; 0 is no limit
    #[arg(long, env = "BRICKFALL_PLAYER_RATE_LIMIT", value_name = "N", help_heading = HOSTING)]
    #[arg(default_value_t = 180)]
    player_rate_limit: u32,
    /// How long a client may take to send a request, or stall while reading the answer
    #[arg(long, env = "BRICKFALL_CLIENT_TIMEOUT", value_name = "SECONDS", help_heading = HOSTING)]
    #[arg(default_value_t = 30, value_parser = value_parser!(u16).range(1..))]
    client_timeout: u16,
    /// How many of each player's latest games are kept, beside those on a board
    #[arg(long, env = "BRICKFALL_RECENT_GAMES", value_name = "N", help_heading = HOSTING)]
    #[arg(default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    recent_games: u32,
    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "BRICKFALL_METRICS_ADDR", value_name = "HOST:PORT", help_heading = HOSTING)]
    #[arg(value_parser = host_and_port)]
    metrics_addr: Option<String>,
    /// The form of the log on stderr
    #[arg(long, env = "BRICKFALL_LOG_FORMAT", value_name = "FORMAT", default_value = "text", help_heading = HOSTING)]
    log_format: LogFormat,
    /// off, error, warn, info, or debug for a line with every request
    #[arg(long, env = "BRICKFALL_LOG_LEVEL", value_name = "LEVEL", default_value = "info", help_heading = HOSTING)]
    log_level: LevelFilter,

    /// Share rooms and the queue with the database's other servers, through this Valkey or Redis
    // Text, since clap would repeat a value that it refuses, and with it a password.
    #[arg(long, env = "BRICKFALL_REDIS_URL", hide_env_values = true, value_name = "URL", help_heading = LIVE)]
    redis_url: Option<String>,
    /// Rooms on this server; 0 is no limit
    #[arg(long, env = "BRICKFALL_ROOM_LIMIT", value_name = "N", default_value_t = 2000, help_heading = LIVE)]
    room_limit: usize,
    /// Open rooms that were created from one address; 0 is no limit
    #[arg(long, env = "BRICKFALL_ADDRESS_ROOM_LIMIT", value_name = "N", default_value_t = 500, help_heading = LIVE)]
    address_room_limit: usize,
    /// WebSockets from one address; 0 is no limit
    #[arg(long, env = "BRICKFALL_ADDRESS_SOCKET_LIMIT", value_name = "N", default_value_t = 1000, help_heading = LIVE)]
    address_socket_limit: usize,
    /// How long a shutdown waits for the rounds under way
    #[arg(long, env = "BRICKFALL_SHUTDOWN_WAIT", value_name = "SECONDS", default_value_t = 120, help_heading = LIVE)]
    shutdown_wait: u16,
}

const HOSTING: &str = "Hosting";
const LIVE: &str = "Live play";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

impl Serve {
    pub async fn run(self) -> Result<()> {
        self.start_log();
        let site = Source::open(self.site.as_deref(), self.base_url.as_ref(), self.watch)?;
        let socket = bind(&self.addr, "--addr").await?;
        let metrics = match &self.metrics_addr {
            Some(address) => Some(bind(address, "--metrics-addr").await?),
            None => None,
        };
        let store = self.database.open(Access::Serve).await?;
        let figures = Metrics::default();
        let quotas = Quotas {
            rooms: self.room_limit,
            rooms_by_address: self.address_room_limit,
            sockets_by_address: self.address_socket_limit,
        };
        let redis_url = self.redis_url.as_deref().filter(|url| !url.is_empty());
        let app = Arc::new(State {
            live: Live::start(store.clone(), self.recent_games, quotas, figures.live.clone(), redis_url).await?,
            site,
            tickets: Tickets::new(store.ticket_key()),
            store,
            recent_games: self.recent_games,
            proxy: Arc::new(Proxy::new(self.base_url.clone(), self.trusted_proxy)),
            limits: Limits::new(
                self.address_rate_limit,
                self.player_rate_limit,
                Duration::from_secs(self.client_timeout.into()),
            ),
            referee: Default::default(),
            walls: Default::default(),
            pages: Default::default(),
            tallies: Default::default(),
            top_scores: Default::default(),
            database_is_away: Default::default(),
            metrics: figures,
        });

        #[cfg(unix)]
        raise_open_files_limit();
        let signal = stop_signal()?;
        // It goes on listening while the rounds finish, so that a player who drops out can come back.
        let stop = async {
            signal.await;
            app.live.stop(wait_or_second_signal(self.shutdown_wait)).await;
        };
        announce(&socket, &app.proxy.base_path(), self.base_url.as_ref())?;
        if let Some(metrics) = metrics {
            say(format_args!("Metrics are at http://{}/metrics", metrics.local_addr()?));
            tokio::spawn(
                listener(metrics, &app).serve(routes::metrics_router(app.clone()), std::future::pending::<()>()),
            );
        }
        tokio::select! {
            () = listener(socket, &app).serve(routes::router(app.clone()), stop) => {}
            () = housekeeping::run(&app) => {}
        }
        app.store.close().await;
        tracing::info!("stopped");
        Ok(())
    }

    fn start_log(&self) {
        // Other crates' lines could hold a query's values.
        let own = Targets::new().with_target("brickfall", self.log_level);
        // By default a line that cannot be written, as on a full disk, is reported by a panic.
        let lines =
            tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
        let lines = match self.log_format {
            LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
            LogFormat::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(own).init();
    }
}

async fn bind(address: &str, option: &str) -> Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address} (choose another with {option})"))
}

/// Each connection is an open file, and the usual soft limit is 1,024.
#[cfg(unix)]
fn raise_open_files_limit() {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
    /// macOS has no hard limit, but refuses a soft one above this.
    const OPEN_MAX: u64 = 10_240;
    let Rlimit { current, maximum } = getrlimit(Nofile);
    let (Some(before), wanted) = (current, maximum.unwrap_or(OPEN_MAX)) else { return };
    if before < wanted {
        match setrlimit(Nofile, Rlimit { current: Some(wanted), maximum }) {
            Ok(()) => tracing::info!("raised the limit on open files from {before} to {wanted}"),
            Err(error) => tracing::warn!("the limit on open files stays at {before}: {error}"),
        }
    }
}

fn listener(socket: TcpListener, app: &App) -> Listener {
    Listener {
        socket,
        proxy: app.proxy.clone(),
        patience: app.limits.patience,
        connections: app.metrics.connections.clone(),
    }
}

async fn wait_or_second_signal(seconds: u16) {
    let wait = Duration::from_secs(seconds.into());
    match stop_signal() {
        Ok(signal) => drop(tokio::time::timeout(wait, signal).await),
        Err(_) => tokio::time::sleep(wait).await,
    }
}

/// Completes on Ctrl+C or SIGTERM. Both are caught from the moment that this returns.
#[cfg(unix)]
pub(super) fn stop_signal() -> io::Result<impl Future> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(not(unix))]
pub(super) fn stop_signal() -> io::Result<impl Future> {
    Ok(signal::ctrl_c())
}

pub(super) fn web_url(text: &str) -> Result<Url, &'static str> {
    let is_plain = |url: &Url| matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none();
    Url::parse(text).ok().filter(is_plain).ok_or("give a URL such as https://example.org/games/")
}

fn host_and_port(text: &str) -> Result<String, &'static str> {
    match text.rsplit_once(':') {
        Some((host, port)) if !host.is_empty() && !host.contains('/') && port.parse::<u16>().is_ok() => {
            Ok(text.to_owned())
        }
        _ => Err("give a host and a port, such as 127.0.0.1:3000, or 0.0.0.0:3000 to let other devices in"),
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .or(Err("give an address, or a network such as 10.0.0.0/8"))
}
