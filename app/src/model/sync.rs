//! Getting things to a server that may be slow, away, or not who it seems.

use super::api::{Problem, Submission};
use super::text::Text;

/// Why a request did not go through.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// Our own server said no, and would say so again.
    Refused(Problem),
    /// Anything else: no answer, a 429, a proxy's error, a captive portal's page.
    Later,
}

impl Failure {
    pub fn message(&self, text: &Text) -> String {
        match self {
            Self::Refused(problem) => {
                text.find(&["problem.", &problem.code].concat()).unwrap_or(&problem.detail).to_owned()
            }
            Self::Later => text.get("game.unreachable"),
        }
    }
}

/// Lets a success pass. A refusal is final only if its body reads as our own API's `problem`.
pub fn judge(status: u16, problem: impl FnOnce() -> Option<Problem>) -> Result<(), Failure> {
    match status {
        200..300 => Ok(()),
        400..500 if !matches!(status, 408 | 429) => Err(problem().map_or(Failure::Later, Failure::Refused)),
        _ => Err(Failure::Later),
    }
}

/// Waits that double after each failure, from a second up to a minute.
#[derive(Clone, Copy, Debug, Default)]
struct Backoff(u32);

impl Backoff {
    /// Notes a failure, and returns the milliseconds to wait.
    fn failed(&mut self) -> u32 {
        self.0 = (self.0 * 2).clamp(1000, 60_000);
        self.0
    }
}

/// The finished games that the server has not answered for, by id. One is sent at a time.
#[derive(Debug, Default)]
pub struct Outbox {
    games: Vec<(String, Submission)>,
    sending: Option<String>,
    backoff: Backoff,
}

impl Outbox {
    pub fn add(&mut self, id: String, game: Submission) {
        self.games.push((id, game));
    }

    /// The game to send now, latest first: that is the one whose player is waiting.
    pub fn take_turn(&mut self) -> Option<(String, Submission)> {
        let next = self.games.last().filter(|_| self.sending.is_none())?.clone();
        self.sending = Some(next.0.clone());
        Some(next)
    }

    /// The game that was being sent has its result, or its final refusal.
    pub fn settled(&mut self) {
        let sent = self.sending.take();
        self.games.retain(|(id, _)| Some(id) != sent.as_ref());
        self.backoff = Backoff::default();
    }

    /// The game that was being sent stays, and lets the others go first. Returns the milliseconds
    /// to wait.
    pub fn failed(&mut self) -> u32 {
        let sent = self.sending.take();
        if let Some(index) = self.games.iter().position(|(id, _)| Some(id) == sent.as_ref()) {
            let game = self.games.remove(index);
            self.games.insert(0, game);
        }
        self.backoff.failed()
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROBLEM: &str = r#"{"status":400,"title":"Bad Request","detail":"no","code":"bad"}"#;

    #[test]
    fn only_our_own_refusals_are_final() {
        let read = |status, body| judge(status, || serde_json::from_str(body).ok());
        assert!(matches!(read(400, PROBLEM), Err(Failure::Refused(_))));
        for (status, body) in [(302, ""), (403, "Forbidden"), (403, "{}"), (429, PROBLEM), (503, PROBLEM)] {
            assert_eq!(read(status, body), Err(Failure::Later), "{status} {body}");
        }
    }

    #[test]
    fn a_game_stays_until_it_is_settled_and_blocks_no_other() {
        let mut outbox = Outbox::default();
        for id in ["old", "new"] {
            outbox.add(id.to_owned(), Submission { ticket: String::new(), replay: String::new() });
        }
        assert_eq!(outbox.take_turn().unwrap().0, "new");
        assert_eq!(outbox.take_turn(), None);
        assert_eq!(outbox.failed(), 1000);
        assert_eq!(outbox.take_turn().unwrap().0, "old");
        outbox.settled();
        let waits: Vec<_> = (0..8).map(|_| outbox.take_turn().map(|_| outbox.failed()).unwrap() / 1000).collect();
        assert_eq!(waits, [1, 2, 4, 8, 16, 32, 60, 60]);
        outbox.take_turn();
        outbox.settled();
        assert!(outbox.is_empty());
    }
}
