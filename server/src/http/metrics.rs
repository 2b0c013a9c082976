//! The log line and the Prometheus figures of each request. Neither holds an address, a cookie,
//! a name or a query.

use std::time::Instant;

use axum::{
    extract::{MatchedPath, Request},
    middleware::Next,
    response::Response,
};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};

use super::Code;

type Labels<const N: usize> = [(&'static str, String); N];

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels<2>, Counter>,
    seconds: Family<Labels<1>, Histogram>,
    problems: Family<Labels<1>, Counter>,
    games: Family<Labels<1>, Counter>,
    replays_waiting: Gauge,
    database_up: Gauge,
    pub connections: Gauge,
    pub live: LiveMetrics,
}

#[derive(Clone)]
pub struct LiveMetrics {
    pub rooms: Gauge,
    pub seats: Gauge,
    pub sockets: Gauge,
    pub late_ticks: Counter,
    pub redis_up: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("brickfall");
        let histogram: fn() -> Histogram = || Histogram::new(exponential_buckets(0.00025, 4.0, 8));
        let into = &mut registry;
        Self {
            requests: add(into, "requests", "Requests answered", Family::default()),
            seconds: add(into, "request_seconds", "Time to answer", Family::new_with_constructor(histogram)),
            problems: add(into, "problems", "Refusals and failures", Family::default()),
            games: add(into, "games", "Ranked games saved", Family::default()),
            replays_waiting: add(into, "replays_waiting", "Replays being checked or in line", Gauge::default()),
            database_up: add(into, "database_up", "Whether the database answers", Gauge::default()),
            connections: add(into, "connections", "Open connections", Gauge::default()),
            live: LiveMetrics {
                rooms: add(into, "rooms", "Rooms that this server holds", Gauge::default()),
                seats: add(into, "seats", "Seats in its rooms' rounds under way", Gauge::default()),
                sockets: add(into, "sockets", "WebSockets in a room or in the queue", Gauge::default()),
                late_ticks: add(into, "late_ticks", "Ticks of a round that came over 50 ms late", Counter::default()),
                redis_up: add(into, "redis_up", "Whether Redis is in use and answers", Gauge::default()),
            },
            registry,
        }
    }
}

impl Metrics {
    pub fn count_game(&self, mode: &str) {
        self.games.get_or_create(&[("mode", mode.to_owned())]).inc();
    }

    /// Runs a request, then counts and logs it.
    pub async fn observe(&self, request: Request, next: Next) -> Response {
        let (started, method) = (Instant::now(), request.method().clone());
        let matched = request.extensions().get::<MatchedPath>().cloned();
        let response = next.run(request).await;

        let route = matched.as_ref().map_or("site", MatchedPath::as_str);
        let (status, seconds) = (response.status(), started.elapsed().as_secs_f64());
        let problem = response.extensions().get().copied().map(Code::name);
        self.requests.get_or_create(&[("route", route.to_owned()), ("status", status.as_str().to_owned())]).inc();
        self.seconds.get_or_create(&[("route", route.to_owned())]).observe(seconds);
        if let Some(code) = problem {
            self.problems.get_or_create(&[("code", code.to_owned())]).inc();
        }
        if problem.is_some() {
            tracing::info!(%method, route, status = status.as_u16(), problem, seconds, "refused");
        } else {
            tracing::debug!(%method, route, status = status.as_u16(), seconds, "answered");
        }
        response
    }

    /// The figures in the OpenMetrics format, with the two that are taken only on demand.
    pub fn report(&self, database_is_up: bool, replays_waiting: usize) -> String {
        self.database_up.set(database_is_up.into());
        self.replays_waiting.set(replays_waiting as i64);
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to a string cannot fail");
        text
    }
}
