//! What a request to the API, or a form of the console, passes before its handler runs. Most of it is for writes.

use axum::{
    extract::{Request, State},
    http::{StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use brickfall_engine::replay;

use crate::{
    http::{Code, Problem, SMALL_BODY, Visitor, in_time},
    ranked::Refusal,
    state::App,
};

/// The largest replay in base64, and room for its ticket.
const SUBMISSION_BODY: usize = replay::MAX_BYTES.div_ceil(3) * 4 + SMALL_BODY;

pub async fn guard(State(app): State<App>, visitor: Visitor, request: Request, next: Next) -> Response {
    if request.method().is_safe() {
        return in_time(next.run(request)).await.into_response();
    }
    app.proxy.check_setup(visitor.peer, request.headers());
    // Another site's request comes without the cookie, so setting one would replace the player's.
    if !app.proxy.is_same_origin(visitor.peer, request.headers()) {
        app.limits.discard(request.into_body()).await;
        return cross_origin().into_response();
    }
    let response = write(&app, &visitor, request, next).await.into_response();
    if response.headers().contains_key(header::SET_COOKIE) {
        return response;
    }
    (visitor.cookie(&app.proxy), response).into_response()
}

pub(super) fn cross_origin() -> Problem {
    let detail = "the request comes from another site's page; behind a proxy, the host must set --base-url";
    Problem::new(StatusCode::FORBIDDEN, Code::CrossOrigin, detail)
}

async fn write(app: &App, visitor: &Visitor, request: Request, next: Next) -> Result<Response, Problem> {
    let (parts, body) = request.into_parts();
    let is_piece = parts.uri.path().ends_with("/walls");
    if let Err(problem) = if is_piece { app.limits.admit_piece(visitor) } else { app.limits.admit(visitor) } {
        app.limits.discard(body).await;
        return Err(problem);
    }
    let received = if parts.uri.path().ends_with("/scores") {
        app.limits.receive(body, SUBMISSION_BODY).await?.ok_or(Refusal::TooLarge)?
    } else {
        app.limits.receive(body, SMALL_BODY).await?.ok_or_else(|| {
            let detail = format!("the request is larger than the limit of {} KiB", SMALL_BODY / 1024);
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, Code::TooLarge, detail)
        })?
    };
    // On a task of its own, a write runs to its end even if the client hangs up.
    tokio::spawn(in_time(next.run(Request::from_parts(parts, received.bytes.into())))).await?
}
