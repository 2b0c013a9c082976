//! The HTTP server: its routes, and what surrounds every request.

mod encoding;
mod extract;
mod files;
mod guard;
mod health;
mod limits;
mod listener;
mod metrics;
mod pages;
mod problem;
mod proxy;
mod visitor;

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderName, HeaderValue, Uri, header},
    middleware::{from_fn_with_state, map_response},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};

pub use self::{
    extract::{JsonBody, Query, Segment},
    guard::guard,
    limits::Limits,
    listener::listen,
    metrics::{Metrics, metrics_router},
    pages::PageCache,
    problem::{PROBLEM_JSON, Problem},
    proxy::Proxy,
    visitor::{COOKIE, Visitor},
};
use crate::{site::Found, state::App};

/// Sent with every response. A page adds its Content-Security-Policy.
const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "strict-origin-when-cross-origin"),
    (HeaderName::from_static("permissions-policy"), "camera=(), geolocation=(), microphone=()"),
];

pub fn router(app: App) -> Router {
    Router::new()
        .merge(crate::api::router(&app))
        .route("/healthz", get(health::healthz))
        .fallback(get(site))
        .layer(map_response(secure))
        .layer(from_fn_with_state(app.clone(), metrics::observe))
        .with_state(app)
}

async fn secure(mut response: Response) -> Response {
    response.headers_mut().extend(SECURITY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Everything but the API: pages and files.
async fn site(State(app): State<App>, request: Request) -> Response {
    let site = app.site.current();
    let path = request.uri().path();
    match site.find(path) {
        Found::File(file) => files::send(file, request).await,
        Found::Page(address) => pages::send(&app, &site, address, request).await,
        Found::AddSlash => add_slash(request.uri()),
        Found::Nothing if app.proxy.is_base_without_slash(path) => add_slash(request.uri()),
        Found::Nothing => pages::not_found(&site, path),
    }
}

/// The link is relative, so it holds under any sub-path.
fn add_slash(uri: &Uri) -> Response {
    let last = uri.path().rsplit('/').next().unwrap_or_default();
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::permanent(&format!("./{last}/{query}")).into_response()
}
