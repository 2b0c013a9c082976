//! Accepting connections, with the timeouts that `axum::serve` lacks.

use std::{io::ErrorKind, net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use prometheus_client::metrics::gauge::Gauge;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
};
use tokio_io_timeout::TimeoutWriter;
use tower_service::Service;

use super::{Proxy, proxy::Peer};

/// The most that is buffered for one connection, which also bounds a request's head.
const BUFFER: usize = 32 * 1024;
/// How long requests in flight get to finish at shutdown. Docker kills after ten seconds.
const GRACE: Duration = Duration::from_secs(8);

pub struct Listener {
    pub socket: TcpListener,
    pub proxy: Arc<Proxy>,
    /// How long a client may take over a request's head, or stall while it reads the answer.
    pub patience: Duration,
    /// Counts the open connections.
    pub connections: Gauge,
}

/// Each request has this among its extensions. A connection counts as open until the last is dropped, so whoever takes
/// over an upgraded one keeps it.
#[derive(Clone)]
pub struct Connection {
    _counted: Arc<Counted>,
}

struct Counted(Gauge);

impl Connection {
    fn new(open: &Gauge) -> Self {
        open.inc();
        Self { _counted: Arc::new(Counted(open.clone())) }
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Listener {
    /// Waits out errors. The usual one is the limit on open files, which eases as connections close.
    async fn accept(&self) -> (TcpStream, SocketAddr) {
        loop {
            match self.socket.accept().await {
                Ok(accepted) => return accepted,
                Err(error) if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) => {}
                Err(error) => {
                    tracing::error!(open = self.connections.get(), "new connections have to wait: {error}");
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
            }
        }
    }

    /// Serves until `stop` completes, and then until the requests in flight are answered.
    pub async fn serve(self, router: Router, stop: impl Future) {
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(self.patience).max_buf_size(BUFFER);
        // hyper-util's `GracefulShutdown` does not take a connection with upgrades.
        let stopping = watch::Sender::new(());
        let mut stop = std::pin::pin!(stop);
        loop {
            let (stream, peer) = tokio::select! {
                accepted = self.accept() => accepted,
                _ = &mut stop => break,
            };
            // Only a connection that is already closed refuses this.
            stream.set_nodelay(true).ok();
            let mut stream = TimeoutWriter::new(stream);
            stream.set_timeout(Some(self.patience));

            let (router, proxy, counted) = (router.clone(), self.proxy.clone(), Connection::new(&self.connections));
            let service = service_fn(move |mut request: Request<Incoming>| {
                request.extensions_mut().insert(Peer(peer.ip().to_canonical()));
                request.extensions_mut().insert(counted.clone());
                if let Some(uri) = proxy.below_base(request.uri()) {
                    *request.uri_mut() = uri;
                }
                router.clone().call(request)
            });
            let connection = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades();
            let (mut connection, mut stopping) = (Box::pin(connection), stopping.subscribe());
            tokio::spawn(async move {
                let ended = tokio::select! {
                    ended = &mut connection => ended,
                    _ = stopping.changed() => {
                        connection.as_mut().graceful_shutdown();
                        connection.await
                    }
                };
                if let Err(error) = ended {
                    tracing::debug!(%error, "a connection ended early");
                }
            });
        }
        drop(self.socket);
        stopping.send_replace(());
        if tokio::time::timeout(GRACE, stopping.closed()).await.is_err() {
            tracing::warn!("some requests were still unanswered at shutdown");
        }
    }
}
