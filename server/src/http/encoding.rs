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

/// Brotli's quality. Higher ones take many times as long to save a few percent.
const QUALITY: u32 = 5;
/// Brotli looks back 2^17 bytes, which is more than most pages have.
const WINDOW_BITS: u32 = 17;

impl Encoding {
    /// The smallest first, which decides between those that a request likes equally.
    const ALL: [Self; 3] = [Self::Brotli, Self::Gzip, Self::Identity];

    /// The encoding that the request likes best. One that refuses them all gets plain bytes.
    pub fn accepted(headers: &HeaderMap) -> Self {
        let lines = headers.get_all(header::ACCEPT_ENCODING).iter().filter_map(|line| line.to_str().ok());
        // The header ignores case, but the library knows only a small `q`.
        let list = lines.collect::<Vec<_>>().join(",").to_ascii_lowercase();
        let names = Self::ALL.map(Self::name);
        let liked = negotiator::preferred_encodings(Some(&list), Some(&names), Some(&names));
        let best = liked.first().map(String::as_str);
        Self::ALL.into_iter().find(|encoding| Some(encoding.name()) == best).unwrap_or(Self::Identity)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
            Self::Identity => "identity",
        }
    }

    pub(super) fn header(self) -> Option<[(HeaderName, &'static str); 1]> {
        (self != Self::Identity).then(|| [(header::CONTENT_ENCODING, self.name())])
    }

    /// Compresses in one go, so that no encoder's memory waits for a slow client.
    pub(super) fn compress(self, plain: &[u8]) -> Bytes {
        let compress = || -> io::Result<Vec<u8>> {
            match self {
                Self::Brotli => {
                    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, QUALITY, WINDOW_BITS);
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
        compress().expect("writing to memory cannot fail").into_boxed_slice().into()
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
        assert_eq!(accepted("*"), Encoding::Brotli);
        assert_eq!(accepted("br;Q=0, *"), Encoding::Gzip);
        assert_eq!(accepted("br;q=0.1, gzip"), Encoding::Gzip);
        assert_eq!(accepted("*;q=0"), Encoding::Identity);
        assert_eq!(Encoding::accepted(&HeaderMap::new()), Encoding::Identity);
    }
}
