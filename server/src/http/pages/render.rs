//! Turning a loaded page into the bytes to send.

use std::sync::Arc;

use axum::{body::Bytes, extract::Request};
use brickfall_app::pages::{self, Page};
use futures_util::{StreamExt, stream};
use leptos::prelude::RenderHtml;

use crate::{http::encoding::Encoding, site::Site};

pub(super) async fn render(site: &Arc<Site>, page: Page, encoding: Encoding) -> Bytes {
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
    encoding.compress(&html.expect("a rendered page is in memory")).into()
}
