//! Unguessable values.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

/// Crockford's base 32, in lower case: nothing in it can be misread, or mistaken for an option.
pub static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789abcdefghjkmnpqrstvwxyz");
    specification.encoding().expect("there are 32 different symbols")
});

const ID_BYTES: usize = 10;

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system has no source of randomness");
    bytes
}

/// A public id for a player or a game.
pub fn id() -> String {
    BASE32.encode(&bytes::<ID_BYTES>())
}

/// The seed of a game. A JSON number holds whole numbers of up to 53 bits exactly.
pub fn seed() -> u64 {
    u64::from_be_bytes(bytes()) >> (u64::BITS - 53)
}

pub fn is_id(text: &str) -> bool {
    decode::<ID_BYTES>(text).is_some()
}

/// The `N` bytes that `text` spells in [`BASE32`].
pub fn decode<const N: usize>(text: &str) -> Option<[u8; N]> {
    BASE32.decode(text.as_bytes()).ok()?.try_into().ok()
}
