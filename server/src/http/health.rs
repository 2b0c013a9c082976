//! Whether the database answers.

use std::time::Duration;

use axum::{extract::State, http::header, response::IntoResponse};

use super::Problem;
use crate::state::App;

/// How long a page or a health check waits for the database.
pub(super) const PATIENCE: Duration = Duration::from_secs(2);

/// How long any other request does. A connection to a vanished host would wait for ever.
const DEADLINE: Duration = Duration::from_secs(20);

pub(super) async fn in_time<T>(work: impl Future<Output = T>) -> Result<T, Problem> {
    tokio::time::timeout(DEADLINE, work).await.map_err(|_| Problem::database_away())
}

pub(super) async fn database_answers(app: &App) -> bool {
    matches!(tokio::time::timeout(PATIENCE, app.store.ticket_key()).await, Ok(Ok(_)))
}

pub(super) async fn healthz(State(app): State<App>) -> Result<impl IntoResponse, Problem> {
    if database_answers(&app).await {
        Ok(([(header::CACHE_CONTROL, "no-store")], "ok\n"))
    } else {
        Err(Problem::database_away())
    }
}
