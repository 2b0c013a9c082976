//! Accepting connections, with the timeouts that `axum::serve` lacks.

use std::time::Duration;

use axum::{Router, extract::Request, serve::Listener};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
};
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;
use tower_service::Service;

use super::proxy::Peer;
use crate::state::App;

/// The most that is buffered for one connection, which also bounds a request's head.
const BUFFER: usize = 32 * 1024;
/// How long requests in flight get to finish at shutdown. Docker kills after ten seconds.
const GRACE: Duration = Duration::from_secs(8);

/// Serves until `stop` completes, and then until the requests in flight are answered.
pub async fn listen(mut listener: TcpListener, app: &App, router: Router, stop: impl Future) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(app.limits.patience).max_buf_size(BUFFER);
    let open = GracefulShutdown::new();
    let mut stop = std::pin::pin!(stop);
    loop {
        let (stream, peer) = tokio::select! {
            // axum's `accept` waits out errors, such as running out of file descriptors.
            accepted = Listener::accept(&mut listener) => accepted,
            _ = &mut stop => break,
        };
        // Only a connection that is already closed refuses this.
        stream.set_nodelay(true).ok();
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(app.limits.patience));

        let (router, for_requests) = (router.clone(), app.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(Peer(peer.ip().to_canonical()));
            if let Some(uri) = for_requests.proxy.below_base(request.uri()) {
                *request.uri_mut() = uri;
            }
            router.clone().call(request)
        });
        let connection = open.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
        let connections = app.metrics.connections.clone();
        tokio::spawn(async move {
            connections.inc();
            if let Err(error) = connection.await {
                tracing::debug!(%error, "a connection ended early");
            }
            connections.dec();
        });
    }
    drop(listener);
    if tokio::time::timeout(GRACE, open.shutdown()).await.is_err() {
        tracing::warn!("some requests were still unanswered at shutdown");
    }
}
