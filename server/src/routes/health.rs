//! What a host's monitoring asks for.

use axum::{
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};

use crate::{
    http::{Code, Problem},
    state::App,
};

pub(super) async fn healthz(State(app): State<App>) -> Result<impl IntoResponse, Problem> {
    if app.live.is_stopping() {
        return Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, Code::Busy, "the server is shutting down"));
    }
    app.store.check_health().await?;
    Ok(([(header::CACHE_CONTROL, "no-store")], "ok\n"))
}

pub(super) async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let report = app.metrics.report(app.store.check_health().await.is_ok(), app.referee.waiting());
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], report)
}
