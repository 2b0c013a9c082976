//! The secrets that stand for a player, or make one a host. All are long and random, so a plain hash protects them.

use sha2::{Digest, Sha256};

use crate::{
    clock::{MINUTE, Millis},
    random::{self, BASE32},
};

/// The value of one browser's cookie.
#[derive(Clone)]
pub struct DeviceSecret([u8; 20]);

impl DeviceSecret {
    pub fn random() -> Self {
        Self(random::bytes())
    }

    pub fn parse(text: &str) -> Option<Self> {
        random::decode(text).map(Self)
    }

    pub fn reveal(&self) -> String {
        BASE32.encode(&self.0)
    }

    pub fn key(&self) -> DeviceKey {
        DeviceKey(Sha256::digest(self.0).into())
    }
}

/// The hash under which a [`DeviceSecret`] is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeviceKey([u8; 32]);

impl DeviceKey {
    pub fn to_vec(self) -> Vec<u8> {
        self.0.to_vec()
    }

    /// A number to lock on. Two devices that shared one would merely take turns.
    pub fn lock_number(&self) -> i64 {
        i64::from_be_bytes(std::array::from_fn(|index| self.0[index]))
    }
}

/// What a player writes down: 120 bits, as six groups of four letters and digits.
#[derive(Clone)]
pub struct RecoveryCode([u8; 15]);

impl RecoveryCode {
    pub fn random() -> Self {
        Self(random::bytes())
    }

    /// Reads a code as a person types it: in any case and grouping, with O for 0 and I or L for 1.
    pub fn parse(typed: &str) -> Option<Self> {
        let symbols: String = typed.chars().filter(|symbol| symbol.is_alphanumeric()).collect();
        random::decode(&symbols.to_ascii_lowercase().replace('o', "0").replace(['i', 'l'], "1")).map(Self)
    }

    pub fn reveal(&self) -> String {
        let symbols = BASE32.encode(&self.0).to_ascii_uppercase();
        (0..symbols.len()).step_by(4).map(|start| &symbols[start..start + 4]).collect::<Vec<_>>().join("-")
    }

    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(self.0).to_vec()
    }
}

/// The secret in a link that makes a host.
#[derive(Clone)]
pub struct HostLink([u8; 15]);

impl HostLink {
    pub const LIFE: Millis = 15 * MINUTE;

    pub fn random() -> Self {
        Self(random::bytes())
    }

    pub fn parse(text: &str) -> Option<Self> {
        random::decode(text).map(Self)
    }

    pub fn reveal(&self) -> String {
        BASE32.encode(&self.0)
    }

    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(self.0).to_vec()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_was_typed() {
        let code = "01AB-CDEF-GHJK-MNPQ-RSTV-WXYZ";
        for typed in [code, " o1ab cdef ghjk mnpq rstv wxyz\n", "OlAB–CDEFGHJKMNPQRSTVWXYZ"] {
            assert_eq!(RecoveryCode::parse(typed).map(|code| code.reveal()).as_deref(), Some(code));
        }
        assert!(RecoveryCode::parse(&code[..24]).is_none());
    }
}
