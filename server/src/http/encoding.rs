//! Choosing a content encoding, and compressing pages with it.

use std::io::{self, Write};

use axum::http::{HeaderMap, HeaderName, header};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    Brotli,
    Gzip,
    Identity,
}

impl Encoding {
    /// The smallest encoding that the request accepts.
    pub fn accepted(headers: &HeaderMap) -> Self {
        let list = headers.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok()).unwrap_or_default();
        let accepts = |name: &str| {
            list.split(',').any(|item| {
                let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
                let refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
                coding.trim().eq_ignore_ascii_case(name) && !refused
            })
        };
        [Self::Brotli, Self::Gzip].into_iter().find(|known| known.name().is_some_and(accepts)).unwrap_or(Self::Identity)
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
    pub fn compress(self, plain: &[u8]) -> Vec<u8> {
        let compress = || -> io::Result<Vec<u8>> {
            match self {
                Self::Brotli => {
                    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, 9, 17);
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
        compress().expect("writing to memory cannot fail")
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
