//! Accepting connections, with the timeouts that `axum::serve` lacks.

use std::{io::ErrorKind, net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
};
use prometheus_client::metrics::gauge::Gauge;
use tokio::net::{TcpListener, TcpStream};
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
        let open = GracefulShutdown::new();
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

            let (router, proxy) = (router.clone(), self.proxy.clone());
            let service = service_fn(move |mut request: Request<Incoming>| {
                request.extensions_mut().insert(Peer(peer.ip().to_canonical()));
                if let Some(uri) = proxy.below_base(request.uri()) {
                    *request.uri_mut() = uri;
                }
                router.clone().call(request)
            });
            let connection = open.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
            let connections = self.connections.clone();
            tokio::spawn(async move {
                connections.inc();
                if let Err(error) = connection.await {
                    tracing::debug!(%error, "a connection ended early");
                }
                connections.dec();
            });
        }
        drop(self.socket);
        if tokio::time::timeout(GRACE, open.shutdown()).await.is_err() {
            tracing::warn!("some requests were still unanswered at shutdown");
        }
    }
}
