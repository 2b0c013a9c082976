//! Opening a replay, and saying why one will not open.

use brickfall_engine::replay::{self, Replay, ReplayError, Timeline};

/// Reads and checks a single game. What is wrong with one comes as the key of its text.
pub fn open(bytes: &[u8]) -> Result<Timeline, &'static str> {
    let opened = Replay::decode(bytes).and_then(|replay| {
        if replay.is_finished() {
            replay::verify(bytes)?;
        }
        Timeline::new(replay)
    });
    opened.map_err(|error| complaint(&error))
}

/// The key of the text that says what is wrong with a file.
pub fn complaint(error: &ReplayError) -> &'static str {
    match error {
        ReplayError::NotAReplay => "viewer.foreign",
        ReplayError::Newer => "viewer.newer",
        ReplayError::TooLarge | ReplayError::TooLong => "viewer.too_large",
        ReplayError::Truncated => "viewer.cut_short",
        ReplayError::MatchTooLarge => "viewer.match_too_large",
        ReplayError::Seats | ReplayError::NotSent => "viewer.not_a_match",
        _ => "viewer.damaged",
    }
}

/// A sprint of 44.597 seconds, with three bricks dropped over holes.
#[cfg(test)]
pub const SPRINT: &[u8] = include_bytes!("../../../../engine/tests/samples/sprint.brickfall");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_bad_file_has_its_own_message() {
        let with = |index: usize, byte| {
            let mut bytes = SPRINT.to_vec();
            bytes[index] = byte;
            open(&bytes).err()
        };
        assert_eq!(
            [with(0, b'%'), with(4, 2), with(200, 0xFF)],
            ["viewer.foreign", "viewer.newer", "viewer.damaged"].map(Some)
        );
        assert_eq!(open(&SPRINT[..SPRINT.len() - 3]).err(), Some("viewer.cut_short"));
        assert_eq!(open(&SPRINT.repeat(1000)).err(), Some("viewer.too_large"));
        assert!(open(SPRINT).is_ok());
    }
}
