//! Rooms for live play.

use std::time::Duration;

use axum::{Json, extract::State, http::StatusCode};
use brickfall_live::protocol::Listing;
use serde::Serialize;
use utoipa::ToSchema;

use super::live_play;
use crate::{
    http::{Code, Problem, Visitor},
    live::NotOpened,
    state::App,
};

#[derive(Serialize, ToSchema)]
pub(super) struct NewRoom {
    /// The room's page is `/play/room/{code}/`.
    code: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PublicRooms {
    /// Each has `code`, `owner`, `game`, `first_to`, `players`, `watchers` and `is_playing`.
    #[schema(value_type = Vec<Object>)]
    rooms: Vec<Listing>,
}

/// Create a room
///
/// Its sender owns it. It is private at first, and ends when it has been empty for ten minutes.
#[utoipa::path(
    post, path = "/api/v1/rooms", operation_id = "createRoom", tag = "live",
    responses((status = CREATED, description = "The room's code", body = NewRoom))
)]
pub(super) async fn create(State(app): State<App>, visitor: Visitor) -> Result<(StatusCode, Json<NewRoom>), Problem> {
    let code = live_play(&app)?.create_room(&visitor).await?;
    Ok((StatusCode::CREATED, Json(NewRoom { code: code.into() })))
}

/// List the public rooms
#[utoipa::path(
    get, path = "/api/v1/rooms", operation_id = "listRooms", tag = "live",
    responses((status = OK, description = "Up to 100, the fullest first", body = PublicRooms))
)]
pub(super) async fn list(State(app): State<App>) -> Result<Json<PublicRooms>, Problem> {
    Ok(Json(PublicRooms { rooms: live_play(&app)?.public_rooms() }))
}

impl From<NotOpened> for Problem {
    fn from(why: NotOpened) -> Self {
        let (status, code, seconds) = match why {
            NotOpened::Banned => return Self::new(StatusCode::FORBIDDEN, Code::Banned, why),
            NotOpened::TooMany(..) => (StatusCode::TOO_MANY_REQUESTS, Code::RateLimited, 60),
            NotOpened::Full(_) | NotOpened::Stopping | NotOpened::RedisAway => {
                (StatusCode::SERVICE_UNAVAILABLE, Code::Busy, 5)
            }
        };
        Self::new(status, code, why).retry_after(Duration::from_secs(seconds))
    }
}
