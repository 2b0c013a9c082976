//! How long a socket waits before it connects again.

/// In milliseconds. The longest leaves several tries before a seat is forfeit.
const SHORTEST: u64 = 250;
const LONGEST: u64 = 4000;
/// A server refuses by closing at once, so only a connection that lasts this long counts as a success.
const LASTING: u64 = 5000;

#[derive(Debug, Default)]
pub struct Backoff {
    wait: u64,
    opened_at: Option<u64>,
}

impl Backoff {
    pub fn opened(&mut self, tick: u64) {
        self.opened_at = Some(tick);
    }

    /// The wait after a loss at `tick`. `chance`, from 0 to 1, keeps a whole class from coming back at once.
    pub fn lost(&mut self, tick: u64, chance: f64) -> u64 {
        let has_lasted = self.opened_at.take().is_some_and(|opened| tick >= opened + LASTING);
        self.wait = if has_lasted { SHORTEST } else { (2 * self.wait).clamp(SHORTEST, LONGEST) };
        self.wait - (self.wait as f64 * chance / 2.0) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_until_a_connection_lasts() {
        let mut backoff = Backoff::default();
        assert_eq!([0; 6].map(|tick| backoff.lost(tick, 0.0)), [250, 500, 1000, 2000, 4000, 4000]);
        backoff.opened(10_000);
        assert_eq!(backoff.lost(10_020, 1.0), 2000);
        backoff.opened(20_000);
        assert_eq!([backoff.lost(60_000, 0.0), backoff.lost(60_300, 0.0)], [250, 500]);
    }
}
