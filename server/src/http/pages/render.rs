//! Turning a loaded page into the bytes to send.

use std::sync::Arc;

use axum::{body::Bytes, http::HeaderMap};
use brickfall_app::pages::Page;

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
    site.render(&page)
}
