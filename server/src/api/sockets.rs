//! The WebSockets of live play.

use axum::{
    extract::{FromRequestParts, State, WebSocketUpgrade},
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use brickfall_live::protocol::{self, LARGEST_FRAME, Reason, VERSION};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{guard::cross_origin, live_play};
use crate::{
    http::{Code, Connection, Problem, Query, Segment, Visitor},
    live::{self, Place},
    state::App,
};

/// Most frames are some dozens of bytes, and the default of 128 KiB would be most of a server's memory.
const READ_BUFFER: usize = 1024;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Version {
    /// The version of the protocol, which is 1. Without it, the socket is closed as outdated.
    protocol: Option<String>,
}

/// Join a room
///
/// A WebSocket. Unless the request is from another site's page, a refusal is a socket that is closed at once, with a
/// code and a reason.
#[utoipa::path(
    get, path = "/api/v1/rooms/{code}/socket", operation_id = "joinRoom", tag = "live",
    params(("code" = String, Path, description = "The room's code"), Version),
    responses((status = SWITCHING_PROTOCOLS, description = "The socket is open"))
)]
pub(super) async fn room(State(app): State<App>, Segment(code): Segment, upgrade: Upgrade) -> Response {
    upgrade.accept(app, protocol::Code::parse(&code).map(Place::Room).ok_or(Reason::NoRoom))
}

/// Wait for a quick match
///
/// A WebSocket, for a player with a name. It tells of a rival and their room, and then closes.
#[utoipa::path(
    get, path = "/api/v1/queue", operation_id = "joinQueue", tag = "live",
    params(Version),
    responses((status = SWITCHING_PROTOCOLS, description = "The socket is open"))
)]
pub(super) async fn queue(State(app): State<App>, upgrade: Upgrade) -> Response {
    upgrade.accept(app, Ok(Place::Queue))
}

/// A request for a socket, from this site's own page or from no browser.
pub(super) struct Upgrade {
    socket: WebSocketUpgrade,
    visitor: Visitor,
    is_outdated: bool,
    connection: Option<Connection>,
}

impl FromRequestParts<App> for Upgrade {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Problem> {
        live_play(app)?;
        let visitor = Visitor::of(request, &app.proxy);
        app.proxy.check_setup(visitor.peer, &request.headers);
        if !app.proxy.has_own_origin(visitor.peer, &request.headers) {
            return Err(cross_origin());
        }
        let Query(Version { protocol }) = Query::from_request_parts(request, app).await?;
        let socket = WebSocketUpgrade::from_request_parts(request, app).await.map_err(|_| {
            app.proxy.check_refused_upgrade(&request.headers);
            let detail = "this route is a WebSocket; a proxy must pass on the headers Upgrade and Connection";
            Problem::new(StatusCode::BAD_REQUEST, Code::Malformed, detail)
        })?;
        let is_outdated = protocol != Some(VERSION.to_string());
        Ok(Self { socket, visitor, is_outdated, connection: request.extensions.remove() })
    }
}

impl Upgrade {
    fn accept(self, app: App, place: Result<Place, Reason>) -> Response {
        let Self { socket, visitor, is_outdated, connection } = self;
        let place = match place {
            _ if is_outdated => Err(Reason::Outdated),
            // To join a room in mid-round costs it all of the round so far.
            Ok(_) if app.limits.admit(&visitor).is_err() => Err(Reason::Unavailable),
            place => place,
        };
        let cookie = visitor.cookie(&app.proxy);
        let socket = socket.read_buffer_size(READ_BUFFER).write_buffer_size(0);
        let socket = socket.max_message_size(LARGEST_FRAME).max_frame_size(LARGEST_FRAME);
        let response = socket.on_upgrade(async move |socket| {
            let _counted = connection;
            match place {
                Ok(place) => app.live.clone().attend(socket, visitor, place).await,
                Err(reason) => live::refuse(socket, reason).await,
            }
        });
        (cookie, response).into_response()
    }
}
