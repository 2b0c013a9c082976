//! Sending the binary's and the site folder's files.

use std::borrow::Cow;

use axum::{
    body::{Body, Bytes},
    extract::Request,
    http::header,
    response::{IntoResponse, Response},
};
use tower_http::services::ServeFile;
use tower_service::Service;

use super::encoding::Encoding;
use crate::{assets::Asset, site::File};

const FOR_EVER: &str = "public, max-age=31536000, immutable";
const ASK_FIRST: &str = "no-cache";

pub(super) async fn send(file: File, request: Request) -> Response {
    match file {
        File::Memory(asset) => from_memory(asset, Encoding::accepted(request.headers())),
        File::Disk(path) => {
            let Ok(response) = ServeFile::new(path).call(request).await;
            ([(header::CACHE_CONTROL, ASK_FIRST)], response.map(Body::new)).into_response()
        }
    }
}

fn from_memory(asset: Asset, accepted: Encoding) -> Response {
    let (encoding, bytes) = match (accepted, asset.brotli, asset.gzip, asset.bytes) {
        (Encoding::Brotli, Some(packed), ..) | (Encoding::Gzip, _, Some(packed), _) => (accepted, packed.into()),
        (.., Cow::Borrowed(plain)) => (Encoding::Identity, Bytes::from_static(plain)),
        (.., Cow::Owned(plain)) => (Encoding::Identity, plain.into()),
    };
    let headers = [
        (header::CONTENT_TYPE, asset.media_type),
        (header::CACHE_CONTROL, if asset.immutable { FOR_EVER } else { ASK_FIRST }),
        (header::VARY, "Accept-Encoding"),
    ];
    (headers, encoding.header(), bytes).into_response()
}
