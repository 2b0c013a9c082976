//! The limit on guesses at rooms' codes.
//!
//! Whoever is over it is refused a right code too, or the refusal would tell them which is right. But a code that has
//! worked for an address goes on working for it, so nobody can lock their class out of its room.

use std::{collections::HashMap, net::IpAddr};

use brickfall_live::protocol::Code;
use quick_cache::unsync::Cache;

use crate::{
    clock::{MINUTE, Millis},
    players::DeviceKey,
};

/// Wrong codes in a minute.
const BY_BROWSER: u32 = 20;
const BY_ADDRESS: u32 = 300;
const MOST_KNOWN: usize = 50_000;

pub(super) struct Guesses {
    /// The one that is being counted.
    minute: Millis,
    by_browser: HashMap<DeviceKey, u32>,
    by_address: HashMap<IpAddr, u32>,
    known: Cache<(IpAddr, Code), ()>,
}

impl Default for Guesses {
    fn default() -> Self {
        Self { minute: 0, by_browser: HashMap::new(), by_address: HashMap::new(), known: Cache::new(MOST_KNOWN) }
    }
}

impl Guesses {
    pub fn may_try(&mut self, address: IpAddr, device: DeviceKey, code: Code, now: Millis) -> bool {
        if (now - self.minute).abs() >= MINUTE {
            (self.minute, self.by_browser, self.by_address) = (now, HashMap::new(), HashMap::new());
        }
        self.known.get(&(address, code)).is_some()
            || self.by_browser.get(&device) < Some(&BY_BROWSER) && self.by_address.get(&address) < Some(&BY_ADDRESS)
    }

    pub fn note_right(&mut self, address: IpAddr, code: Code) {
        self.known.insert((address, code), ());
    }

    /// To come back to a room that has ended is no guess.
    pub fn note_wrong(&mut self, address: IpAddr, device: DeviceKey, code: Code) {
        if !self.known.contains_key(&(address, code)) {
            *self.by_browser.entry(device).or_default() += 1;
            *self.by_address.entry(address).or_default() += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::DeviceSecret;

    #[test]
    fn a_guesser_is_stopped_for_a_minute_and_their_class_keeps_its_room() {
        let [school, home] = [1, 2].map(|host| IpAddr::from([192, 0, 2, host]));
        let [ours, other] = [1, 2].map(|byte| Code::from_random([byte; 6]));
        let browser = || DeviceSecret::random().key();
        let mut guesses = Guesses::default();
        guesses.note_right(school, ours);
        let mut guess = |device| {
            let is_let = guesses.may_try(school, device, other, 0);
            is_let.then(|| guesses.note_wrong(school, device, other))
        };
        let pupil = browser();
        assert_eq!((0..1000).filter_map(|_| guess(pupil)).count(), 20);
        assert_eq!((0..1000).filter_map(|_| guess(browser())).count(), 280);

        assert!(guesses.may_try(school, pupil, ours, 0) && guesses.may_try(home, browser(), other, 0));
        assert!(!guesses.may_try(school, browser(), other, MINUTE - 1));
        assert!(guesses.may_try(school, pupil, other, MINUTE));
    }
}
