//! What a host's monitoring asks for.

use axum::{extract::State, http::header, response::IntoResponse};

use crate::{http::Problem, state::App};

pub(super) async fn healthz(State(app): State<App>) -> Result<impl IntoResponse, Problem> {
    app.store.check_health().await?;
    Ok(([(header::CACHE_CONTROL, "no-store")], "ok\n"))
}

pub(super) async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let report = app.metrics.report(app.store.check_health().await.is_ok(), app.referee.waiting());
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], report)
}
