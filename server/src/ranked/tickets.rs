//! Tickets: signed notes of a mode, a seed and a time. Issuing one stores nothing.
//!
//! A ticket for an attempt in an event names that too, after its mode, and is good for nothing else.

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
    pub attempt: Option<AttemptId>,
    signature: [u8; SIGNATURE_BYTES],
}

#[derive(Clone, Debug, PartialEq)]
pub struct AttemptId {
    pub event: String,
    pub id: String,
}

/// What is kept of a used ticket, to know its game if that comes again.
#[derive(Clone, Debug, PartialEq)]
pub struct Stub {
    pub ticket: Vec<u8>,
    /// A hash of the replay.
    pub replay: Vec<u8>,
    pub expires: Millis,
    /// The id of the attempt that it was for.
    pub attempt: Option<String>,
}

impl Tickets {
    pub fn new(key: &[u8]) -> Self {
        Self(Hmac::new_from_slice(key).expect("HMAC takes a key of any length"))
    }

    pub fn issue(&self, mode: Variant, now: Millis) -> Ticket {
        let seed = random::seed();
        Ticket { ticket: self.sign(now, seed, mode.id()), seed: (!mode.is_daily()).then_some(seed) }
    }

    /// The same attempt always gets the same ticket.
    pub fn issue_for(&self, attempt: &AttemptId, mode: Variant, seed: u64, started: Millis) -> String {
        self.sign(started, seed, &[mode.id(), &attempt.event, &attempt.id].join("/"))
    }

    fn sign(&self, issued: Millis, seed: u64, purpose: &str) -> String {
        let note = [&issued.to_be_bytes(), &seed.to_be_bytes(), purpose.as_bytes()].concat();
        let signature = self.0.clone().chain_update(&note).finalize().into_bytes();
        BASE64_URL_SAFE_NO_PAD.encode([&signature[..SIGNATURE_BYTES], &note].concat())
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
        let (&seed, purpose) = rest.split_first_chunk()?;
        let mut purpose = str::from_utf8(purpose).ok()?.split('/');
        let mode = Variant::from_id(purpose.next()?)?;
        let attempt =
            purpose.next().zip(purpose.next()).map(|(event, id)| AttemptId { event: event.into(), id: id.into() });
        Some(Permit { mode, seed: u64::from_be_bytes(seed), issued: Millis::from_be_bytes(issued), attempt, signature })
    }
}

impl Permit {
    pub fn stub(&self, replay: &[u8]) -> Stub {
        // The extra hour is for a server whose clock is behind that of the one that prunes.
        let expires = self.issued + LIFE + HOUR;
        let attempt = self.attempt.as_ref().map(|attempt| attempt.id.clone());
        Stub { ticket: self.signature.to_vec(), replay: Sha256::digest(replay).to_vec(), expires, attempt }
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
