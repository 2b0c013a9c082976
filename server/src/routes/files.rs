//! Sending the binary's and the site folder's files.

use std::{borrow::Cow, path::Path};

use axum::{
    body::{Body, Bytes},
    extract::Request,
    http::{HeaderMap, header, request::Parts},
    response::{IntoResponse, Response},
};
use tower_http::services::ServeFile;
use tower_service::Service;

use crate::{
    assets::Asset,
    http::{Content, Encoding},
    site::File,
};

const FOR_EVER: &str = "public, max-age=31536000, immutable";
const ASK_FIRST: &str = "no-cache";

pub(super) async fn send(file: File, request: Parts) -> Response {
    match file {
        File::Memory(asset) => from_memory(asset, &request.headers),
        File::Disk(path) => from_disk(&path, request).await,
    }
}

fn from_memory(asset: Asset, request: &HeaderMap) -> Response {
    let accepted = Encoding::accepted(request);
    let (encoding, bytes) = match (accepted, asset.brotli, asset.gzip, asset.bytes) {
        (Encoding::Brotli, Some(packed), ..) | (Encoding::Gzip, _, Some(packed), _) => (accepted, packed.into()),
        (.., Cow::Borrowed(plain)) => (Encoding::Identity, Bytes::from_static(plain)),
        (.., Cow::Owned(plain)) => (Encoding::Identity, plain.into()),
    };
    let caching = if asset.immutable { FOR_EVER } else { ASK_FIRST };
    let content = Content::new(asset.media_type, encoding, bytes, &asset.digest);
    ([(header::CACHE_CONTROL, caching), (header::VARY, "Accept-Encoding")], content.answer(request)).into_response()
}

/// `ServeFile` answers ranges and conditional requests, but names no charset.
async fn from_disk(path: &Path, request: Parts) -> Response {
    let Ok(response) = ServeFile::new(path).call(Request::from_parts(request, ())).await;
    let media_type = response.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let text = media_type.filter(|media_type| media_type.starts_with("text/"));
    let charset = text.map(|text| [(header::CONTENT_TYPE, format!("{text}; charset=utf-8"))]);
    ([(header::CACHE_CONTROL, ASK_FIRST)], charset, response.map(Body::new)).into_response()
}
