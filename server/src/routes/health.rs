//! What a host's monitoring asks for.

use axum::{extract::State, http::header, response::IntoResponse};

use crate::{http::Problem, state::App};

pub(super) async fn healthz(State(app): State<App>) -> Result<impl IntoResponse, Problem> {
    if app.store.answers().await {
        Ok(([(header::CACHE_CONTROL, "no-store")], "ok\n"))
    } else {
        Err(Problem::database_away())
    }
}

pub(super) async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let report = app.metrics.report(app.store.answers().await, app.referee.waiting());
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], report)
}
