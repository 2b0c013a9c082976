//! Short names for contents. The build script uses this file too.

use sha2::{Digest, Sha256};

/// Twelve hex digits that change when `bytes` do.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}
