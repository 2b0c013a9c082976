//! Turning a loaded page into the bytes to send.

use std::sync::Arc;

use axum::{body::Bytes, extract::Request, http::HeaderMap};
use brickfall_app::pages::{self, Page};
use futures_util::{StreamExt, stream};
use leptos::prelude::RenderHtml;

use crate::{
    http::encoding::{Effort, Encoding},
    site::Site,
};

/// A page that serves one request.
pub(super) async fn render_once(site: &Arc<Site>, page: Page, headers: &HeaderMap) -> (Encoding, Bytes) {
    let encoding = Encoding::accepted(headers);
    (encoding, encoding.compress(render(site, page).await.as_bytes(), Effort::Quick))
}

pub(super) async fn render(site: &Arc<Site>, page: Page) -> String {
    // It fails only if it has been done already.
    any_spawner::Executor::init_tokio().ok();
    let site = site.clone();
    // leptos_axum's ready-made handlers append an inline script for resources. Pages have none,
    // and without it they need no nonce, so the same bytes can be sent again.
    let response = leptos_axum::handle_response_inner(
        || (),
        move || pages::document(&site.layout, &page),
        Request::default(),
        |view, _script, _| Box::pin(async { stream::iter([view.to_html()]).boxed() }),
    );
    let html = axum::body::to_bytes(response.await.into_body(), usize::MAX).await;
    String::from_utf8_lossy(&html.expect("a rendered page is in memory")).into_owned()
}
