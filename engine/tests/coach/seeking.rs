use brickfall_engine::replay::{self, Playback, Replay, Timeline};
use brickfall_engine::{Frame, Millis};
use proptest::prelude::*;

use crate::seeded;

/// Written by the first release. Never write it again: it proves that old files still play.
const SPRINT: &[u8] = include_bytes!("../samples/sprint.brickfall");

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn seeking_back_and_forth_shows_what_playing_shows(times in prop::collection::vec(0..80_000 as Millis, 10)) {
        let replay = Replay::decode(SPRINT).unwrap();
        let timeline = Timeline::new(replay.clone()).unwrap();
        for time in times {
            let (sought, mut played) = (timeline.seek(time), Playback::new(replay.clone()).unwrap());
            played.advance(time);
            prop_assert_eq!(Frame::of(sought.game(), true), Frame::of(played.game(), true));
            prop_assert_eq!(sought.game().summary(), played.game().summary());
        }
    }
}

#[test]
fn a_replay_from_the_first_release_plays_to_the_same_result() {
    let summary = replay::verify(SPRINT).unwrap().summary;
    assert_eq!((summary.time, summary.score, summary.lines, summary.bricks), (44_597, 9499, 40, 101));

    let timeline = Timeline::new(Replay::decode(SPRINT).unwrap()).unwrap();
    assert_eq!(timeline.seek(Millis::MAX).game().summary(), summary);
    assert_eq!(timeline.placed().len(), summary.bricks as usize);
    assert_eq!(timeline.placed().iter().map(|placed| placed.lock.clear.lines()).sum::<u32>(), summary.lines);
}

#[test]
fn the_example_in_the_manual_is_a_replay() {
    let example = include_str!("../../../docs/replays.md").split("```text").nth(1).unwrap();
    let byte = |word: &str| u8::from_str_radix(word, 16).ok().filter(|_| word.len() == 2);
    let bytes: Vec<_> =
        example.lines().flat_map(|line| line.get(..23).unwrap_or("").split(' ').map_while(byte)).collect();
    let summary = replay::verify(&bytes).unwrap().summary;
    assert_eq!((summary.time, summary.score), (300, 36));
}
