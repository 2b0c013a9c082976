//! Choosing a content encoding, and compressing pages with it.

use std::io::{self, Write};

use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderName, header},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    Brotli,
    Gzip,
    Identity,
}

/// How hard to compress. Each value is brotli's quality.
#[derive(Clone, Copy)]
pub enum Effort {
    /// For bytes that are sent once.
    Quick = 5,
    /// For bytes that are kept. Any more would hold up a request for too long.
    Thorough = 9,
}

impl Encoding {
    /// The smallest encoding that the request accepts.
    pub fn accepted(headers: &HeaderMap) -> Self {
        [Self::Brotli, Self::Gzip].into_iter().find(|known| known.is_accepted(headers)).unwrap_or(Self::Identity)
    }

    pub fn is_accepted(self, headers: &HeaderMap) -> bool {
        let Some(name) = self.name() else { return true };
        let list = headers.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok()).unwrap_or_default();
        list.split(',').any(|item| {
            let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
            let refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
            coding.trim().eq_ignore_ascii_case(name) && !refused
        })
    }

    fn name(self) -> Option<&'static str> {
        match self {
            Self::Brotli => Some("br"),
            Self::Gzip => Some("gzip"),
            Self::Identity => None,
        }
    }

    pub fn header(self) -> Option<[(HeaderName, &'static str); 1]> {
        self.name().map(|name| [(header::CONTENT_ENCODING, name)])
    }

    /// Compresses in one go, so that no encoder's memory waits for a slow client.
    pub fn compress(self, plain: &[u8], effort: Effort) -> Bytes {
        let compress = || -> io::Result<Vec<u8>> {
            match self {
                Self::Brotli => {
                    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, effort as u32, 17);
                    encoder.write_all(plain)?;
                    Ok(encoder.into_inner())
                }
                Self::Gzip => {
                    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
                    encoder.write_all(plain)?;
                    encoder.finish()
                }
                Self::Identity => Ok(plain.to_vec()),
            }
        };
        compress().expect("writing to memory cannot fail").into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_accepted_encoding_wins() {
        let accepted =
            |list: &str| Encoding::accepted(&[(header::ACCEPT_ENCODING, list.parse().unwrap())].into_iter().collect());
        assert_eq!(accepted("gzip, deflate, br, zstd"), Encoding::Brotli);
        assert_eq!(accepted("br; q=0.0, GZIP;q=0.5"), Encoding::Gzip);
        assert_eq!(accepted("deflate"), Encoding::Identity);
    }
}
