//! A body that is ready to send, and the 304 that stands in for it.

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use headers::{ETag, HeaderMapExt, IfNoneMatch};

use super::Encoding;
use crate::digest::digest;

#[derive(Clone)]
pub struct Content {
    media_type: &'static str,
    encoding: Encoding,
    bytes: Bytes,
    tag: ETag,
}

impl Content {
    /// `bytes` are in `encoding` already. `digest` is that of the plain bytes.
    pub fn new(media_type: &'static str, encoding: Encoding, bytes: Bytes, digest: &str) -> Self {
        // The tag is weak, since all encodings share it.
        let tag = format!("W/\"{digest}\"").parse().expect("a digest is hex digits");
        Self { media_type, encoding, bytes, tag }
    }

    /// Compresses a page, which takes milliseconds.
    pub fn html(html: &str, encoding: Encoding) -> Self {
        Self::new("text/html; charset=utf-8", encoding, encoding.compress(html.as_bytes()), &digest(html.as_bytes()))
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// The answer to a request with these headers: 304 if its sender has this content already.
    pub fn answer(self, request: &HeaderMap) -> Response {
        let mut validator = HeaderMap::new();
        validator.typed_insert(self.tag.clone());
        match request.typed_get::<IfNoneMatch>() {
            Some(known) if !known.precondition_passes(&self.tag) => {
                (StatusCode::NOT_MODIFIED, validator).into_response()
            }
            _ => (validator, self).into_response(),
        }
    }
}

impl IntoResponse for Content {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, self.media_type)], self.encoding.header(), self.bytes).into_response()
    }
}
