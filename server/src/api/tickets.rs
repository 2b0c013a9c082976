//! Permission to play ranked games.

use axum::{Json, extract::State, http::StatusCode};
use brickfall_app::model::api::{Ticket, TicketRequest};

use super::ranked_mode;
use crate::{
    clock,
    http::{Code, JsonBody, Problem},
    state::App,
};

const MOST_AT_ONCE: u32 = 20;

/// Take tickets
///
/// Each is good for one ranked game of the mode, for a week. Nothing is stored.
#[utoipa::path(
    post, path = "/api/v1/tickets", operation_id = "takeTickets", tag = "scores",
    request_body = TicketRequest,
    responses((status = OK, description = "As many tickets as were asked for", body = Vec<Ticket>))
)]
pub(super) async fn issue(
    State(app): State<App>,
    JsonBody(request): JsonBody<TicketRequest>,
) -> Result<Json<Vec<Ticket>>, Problem> {
    let mode = ranked_mode(&app, &request.mode, StatusCode::UNPROCESSABLE_ENTITY)?;
    if !(1..=MOST_AT_ONCE).contains(&request.count) {
        return Err(Problem::invalid(Code::TicketCount, format!("count must be from 1 to {MOST_AT_ONCE}")));
    }
    let now = clock::now();
    Ok(Json((0..request.count).map(|_| app.tickets.issue(mode, now)).collect()))
}
