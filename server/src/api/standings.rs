//! An event's standings, as a file.

use axum::{extract::State, http::header, response::IntoResponse};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{
    clock,
    events::{Denial, csv},
    http::{Problem, Segment},
    state::App,
    store,
};

/// Download an event's standings
///
/// For a spreadsheet. A name that one would take for a formula or a number begins with an apostrophe.
#[utoipa::path(
    get, path = "/api/v1/events/{id}/standings.csv", operation_id = "downloadStandings", tag = "events",
    params(("id" = String, Path, description = "The event's id")),
    responses((status = OK, description = "Every place, the best first", body = String, content_type = "text/csv"))
)]
pub(super) async fn download(State(app): State<App>, Segment(id): Segment) -> Result<impl IntoResponse, Problem> {
    let event = app.store.event(&id).await?.ok_or(store::Error::from(Denial::Unknown))?.event;
    let places = app.store.standings(&event, clock::now()).await?;
    let name = utf8_percent_encode(&event.title, NON_ALPHANUMERIC);
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"standings.csv\"; filename*=UTF-8''{name}.csv")),
    ];
    Ok((headers, csv::standings(&places)))
}
