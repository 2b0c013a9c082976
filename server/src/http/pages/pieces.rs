//! A body put together from pieces that were compressed apart, each at its own time.
//!
//! It is gzip (RFC 1951 and 1952), since deflate's blocks can simply follow one another.

use std::io::{self, Write};

use axum::body::Bytes;
use flate2::{Compression, Crc, write::DeflateEncoder};

/// Deflate, with no name or date, from an unknown system.
const HEADER: [u8; 10] = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 0xFF];
/// An empty stored block, marked as the last.
const LAST_BLOCK: [u8; 5] = [1, 0, 0, 0xFF, 0xFF];

/// Whole deflate blocks that refer to nothing before them, and the checksum of their text.
pub(super) struct Piece {
    blocks: Vec<u8>,
    crc: Crc,
}

impl Piece {
    /// Compressed, for text that is sent many times.
    pub fn deflated(text: &str) -> Self {
        let deflate = || -> io::Result<Vec<u8>> {
            let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(text.as_bytes())?;
            encoder.flush_finish()
        };
        Self::new(text, deflate().expect("writing to memory cannot fail"))
    }

    /// Not compressed, for text that is sent once.
    pub fn stored(text: &str) -> Self {
        let mut blocks = Vec::new();
        for chunk in text.as_bytes().chunks(u16::MAX.into()) {
            let length = chunk.len() as u16;
            blocks.extend([&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), chunk].concat());
        }
        Self::new(text, blocks)
    }

    fn new(text: &str, blocks: Vec<u8>) -> Self {
        let mut crc = Crc::new();
        crc.update(text.as_bytes());
        Self { blocks, crc }
    }
}

pub(super) fn gzip<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Bytes {
    let (mut parts, mut crc) = (vec![&HEADER[..]], Crc::new());
    for piece in pieces {
        parts.push(&piece.blocks);
        crc.combine(&piece.crc);
    }
    let (sum, length) = (crc.sum().to_le_bytes(), crc.amount().to_le_bytes());
    parts.extend([&LAST_BLOCK[..], &sum, &length]);
    parts.concat().into()
}
