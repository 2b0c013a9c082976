//! Answering a request for a page.

mod cache;
mod facts;
mod load;
mod pieces;
mod render;
mod stencil;

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{FromRequestParts, Request},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use brickfall_app::{
    model::{
        env::Host,
        route::{Address, Route},
    },
    pages::Body,
};

pub use self::cache::PageCache;
use self::render::render_once;
use super::{Visitor, health::in_time};
use crate::{site::Site, state::App};

pub(super) async fn send(app: &App, site: &Arc<Site>, address: Address, request: Request) -> Response {
    let (mut parts, _) = request.into_parts();
    let Ok(visitor) = Visitor::from_request_parts(&mut parts, app).await;
    let headers = &parts.headers;
    let is_embed = address.route == Route::Embed;

    let (status, (encoding, html)) = match site.body(&address).filter(|body| !matches!(body, Body::Scores(_))) {
        Some(body) => {
            let page = site.page(address, body, Host::Server);
            (StatusCode::OK, cache::page(app, site, page, &visitor, headers).await)
        }
        None => match in_time(Box::pin(load::page(app, site, &address, &visitor, &parts.uri))).await.flatten() {
            Ok(page) => (StatusCode::OK, render_once(site, page, headers).await),
            Err(problem) if problem.status.is_client_error() => return not_found(site, parts.uri.path()),
            Err(problem) => {
                (problem.status, render_once(site, site.page(address, Body::Unavailable, Host::Server), headers).await)
            }
        },
    };
    let renewal = (!visitor.is_new && !is_embed).then(|| visitor.cookie(app));
    (status, renewal, encoding.header(), document(site, is_embed, html)).into_response()
}

pub(super) fn not_found(site: &Site, path: &str) -> Response {
    (StatusCode::NOT_FOUND, document(site, false, site.render_not_found(path).into())).into_response()
}

fn document(site: &Site, is_embed: bool, html: Bytes) -> impl IntoResponse + use<> {
    let ancestors = if is_embed { "" } else { "; frame-ancestors 'none'" };
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CACHE_CONTROL, "private, no-cache"),
        (header::VARY, "Accept-Encoding, Cookie"),
    ];
    (headers, [(header::CONTENT_SECURITY_POLICY, [site.policy(), ancestors].concat())], html)
}
