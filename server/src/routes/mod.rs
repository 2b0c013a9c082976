//! Every route of the server, and what surrounds each request.

mod files;
mod health;

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderName, HeaderValue, Uri, header},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};

use crate::{api, pages, site::Found, state::App};

/// Sent with every response. A page adds its Content-Security-Policy.
const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "strict-origin-when-cross-origin"),
    (HeaderName::from_static("permissions-policy"), "camera=(), geolocation=(), microphone=()"),
];

pub fn router(app: App) -> Router {
    let forms = post(pages::console::submit)
        .route_layer(from_fn_with_state(app.clone(), api::guard))
        .route_layer(from_fn_with_state(app.clone(), pages::console::as_page));
    Router::new()
        .merge(api::router(&app))
        .route("/healthz", get(health::healthz))
        .fallback(get(site).merge(forms))
        .layer(from_fn_with_state(app.clone(), observe_and_secure))
        .with_state(app)
}

/// What the metrics address serves.
pub fn metrics_router(app: App) -> Router {
    Router::new().route("/metrics", get(health::metrics)).with_state(app)
}

async fn observe_and_secure(State(app): State<App>, request: Request, next: Next) -> Response {
    let mut response = app.metrics.observe(request, next).await;
    response.headers_mut().extend(SECURITY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Everything but the API: pages and files.
async fn site(State(app): State<App>, request: Request) -> Response {
    let (site, (request, _)) = (app.site.current(), request.into_parts());
    let path = request.uri.path();
    match site.find(path) {
        Found::File(file) => files::send(file, request).await,
        Found::Page(address) => pages::send(&app, &site, address, request).await.into_response(),
        Found::AddSlash => add_slash(&request.uri),
        Found::Nothing if app.proxy.is_base_without_slash(path) => add_slash(&request.uri),
        Found::Nothing => pages::not_found(&app, &site, &request).await.into_response(),
    }
}

/// The link is relative, so it holds under any sub-path.
fn add_slash(uri: &Uri) -> Response {
    let last = uri.path().rsplit('/').next().unwrap_or_default();
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::permanent(&format!("./{last}/{query}")).into_response()
}
