//! Why a request failed, to a server that may be slow, away, or not who it seems.

use super::{api::Problem, text::Text};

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
}
