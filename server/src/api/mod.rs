//! `/api/v1`: one file a resource, each with its routes and their OpenAPI text.

mod bouts;
mod data;
mod events;
mod games;
mod guard;
mod ladder;
mod me;
mod paging;
mod replays;
mod rooms;
mod scores;
mod settings;
mod sockets;
mod spec;
mod standings;
mod tickets;
mod walls;

use std::sync::Arc;

use axum::{
    Json, Router,
    http::{StatusCode, header},
    middleware::{from_fn_with_state, map_response},
    response::{IntoResponse, Response},
    routing::{any, get},
};
use brickfall_app::model::variant::Variant;
use utoipa_axum::{router::OpenApiRouter, routes};

pub use self::guard::guard;
use crate::{
    http::{Code, Problem},
    live::Live,
    state::App,
};

pub fn router(app: &App) -> Router<App> {
    let (routes, paths) = OpenApiRouter::new()
        .routes(routes!(tickets::issue))
        .routes(routes!(scores::submit))
        .routes(routes!(scores::leaderboard))
        .routes(routes!(bouts::room))
        .routes(routes!(ladder::read))
        .routes(routes!(events::list))
        .routes(routes!(events::find))
        .routes(routes!(events::read))
        .routes(routes!(events::enter))
        .routes(routes!(events::start))
        .routes(routes!(standings::download))
        .routes(routes!(walls::send, walls::watch))
        .routes(routes!(replays::download))
        .routes(routes!(settings::read, settings::change))
        .routes(routes!(me::read, me::rename, me::delete))
        .routes(routes!(me::new_recovery_code))
        .routes(routes!(me::recover))
        .routes(routes!(me::leave))
        .routes(routes!(games::list))
        .routes(routes!(data::download))
        .routes(routes!(rooms::create, rooms::list))
        .routes(routes!(sockets::room))
        .routes(routes!(sockets::queue))
        .split_for_parts();
    let spec = Arc::new(spec::complete(paths));
    routes
        .route("/api/v1/openapi.json", get(move || async move { Json(&*spec).into_response() }))
        .method_not_allowed_fallback(async || {
            Problem::new(StatusCode::METHOD_NOT_ALLOWED, Code::MethodNotAllowed, "this route does not take that method")
        })
        .route("/api/{*unknown}", any(async || Problem::not_found("the API has no such route")))
        .route_layer(from_fn_with_state(app.clone(), guard))
        .route_layer(map_response(async |response: Response| ([(header::CACHE_CONTROL, "no-store")], response)))
}

fn live_play(app: &App) -> Result<&Arc<Live>, Problem> {
    app.site
        .current()
        .layout
        .is_live
        .then_some(&app.live)
        .ok_or_else(|| Problem::not_found("this site has no live play"))
}

/// The mode with this name or id, if this site shows it and it has a leaderboard.
fn ranked_mode(app: &App, name: &str, status: StatusCode) -> Result<Variant, Problem> {
    let site = app.site.current();
    let ranked = || site.layout.modes.iter().copied().filter(|mode| mode.ranking().is_some());
    ranked().find(|mode| [mode.name(), mode.id()].contains(&name)).ok_or_else(|| {
        let names: Vec<_> = ranked().map(|mode| mode.name().to_owned()).collect();
        Problem::new(status, Code::UnknownMode, format!("the mode must be one of {}", names.join(", ")))
    })
}
