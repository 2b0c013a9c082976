//! Tickets: signed notes of a mode, a seed and a time. Issuing one stores nothing.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use brickfall_app::model::{api::Ticket, variant::Variant};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use super::Refusal;
use crate::{
    clock::{DAY, HOUR, Millis},
    random,
};

const LIFE: Millis = 7 * DAY;
/// A JSON number holds whole numbers up to here exactly.
const SEED_BITS: u32 = 53;
const SIGNATURE_BYTES: usize = 16;

#[derive(Clone)]
pub struct Tickets(Hmac<Sha256>);

/// What a valid ticket allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Permit {
    pub mode: Variant,
    /// A Daily ticket has one too, but only to make it unique.
    pub seed: u64,
    pub issued: Millis,
    signature: [u8; SIGNATURE_BYTES],
}

/// What is kept of a used ticket, to know its game if that comes again.
#[derive(Clone, Debug, PartialEq)]
pub struct Stub {
    pub ticket: Vec<u8>,
    /// A hash of the replay.
    pub replay: Vec<u8>,
    pub expires: Millis,
}

impl Tickets {
    pub fn new(key: &[u8]) -> Self {
        Self(Hmac::new_from_slice(key).expect("HMAC takes a key of any length"))
    }

    pub fn issue(&self, mode: Variant, now: Millis) -> Ticket {
        let seed = u64::from_be_bytes(random::bytes()) >> (u64::BITS - SEED_BITS);
        let note = [&now.to_be_bytes(), &seed.to_be_bytes(), mode.id().as_bytes()].concat();
        let signature = self.0.clone().chain_update(&note).finalize().into_bytes();
        let ticket = BASE64_URL_SAFE_NO_PAD.encode([&signature[..SIGNATURE_BYTES], &note].concat());
        Ticket { ticket, seed: (!mode.is_daily()).then_some(seed) }
    }

    pub fn check(&self, ticket: &str, now: Millis) -> Result<Permit, Refusal> {
        let permit = self.read(ticket).ok_or(Refusal::TicketInvalid)?;
        if now > permit.issued + LIFE { Err(Refusal::TicketExpired) } else { Ok(permit) }
    }

    fn read(&self, ticket: &str) -> Option<Permit> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(ticket).ok()?;
        let (&signature, note) = bytes.split_first_chunk::<SIGNATURE_BYTES>()?;
        self.0.clone().chain_update(note).verify_truncated_left(&signature).ok()?;
        let (&issued, rest) = note.split_first_chunk()?;
        let (&seed, mode) = rest.split_first_chunk()?;
        let mode = Variant::from_id(str::from_utf8(mode).ok()?)?;
        Some(Permit { mode, seed: u64::from_be_bytes(seed), issued: Millis::from_be_bytes(issued), signature })
    }
}

impl Permit {
    pub fn stub(&self, replay: &[u8]) -> Stub {
        // The extra hour is for a server whose clock is behind that of the one that prunes.
        let expires = self.issued + LIFE + HOUR;
        Stub { ticket: self.signature.to_vec(), replay: Sha256::digest(replay).to_vec(), expires }
    }
}

#[cfg(test)]
mod tests {
    use brickfall_engine::Mode;

    use super::*;

    #[test]
    fn a_ticket_is_good_for_a_week_under_its_own_key_and_unchanged() {
        let tickets = Tickets::new(b"one");
        let Ticket { ticket, seed } = tickets.issue(Mode::Sprint.into(), 1_000);
        let permit = tickets.check(&ticket, 1_000 + LIFE).unwrap();
        assert_eq!((permit.mode, Some(permit.seed), permit.issued), (Mode::Sprint.into(), seed, 1_000));
        assert_eq!(tickets.check(&ticket, 1_001 + LIFE), Err(Refusal::TicketExpired));
        assert_eq!(Tickets::new(b"two").check(&ticket, 1_000), Err(Refusal::TicketInvalid));
        for index in 0..ticket.len() {
            let mut changed = ticket.clone();
            changed.replace_range(index..=index, if &ticket[index..=index] == "A" { "B" } else { "A" });
            assert_eq!(tickets.check(&changed, 1_000), Err(Refusal::TicketInvalid));
        }
    }
}
