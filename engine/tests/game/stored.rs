//! One replay of each mode, as the first release wrote it.
//!
//! These files are never written again. If one of them changes its result, so has every game that
//! players have stored. The browser tests read the same files and the same `results.json`.

use std::fs;
use std::path::Path;

use brickfall_engine::replay::{self, Replay};
use brickfall_engine::{Mode, Summary};
use serde_json::{Value, json};

use crate::properties::play_with_stops;

fn read(file: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays").join(file)).unwrap()
}

fn stored(mode: Mode) -> Vec<u8> {
    read(&format!("{}.brickfall", mode.name()))
}

#[test]
fn each_stored_replay_has_its_stored_result() {
    let results: Value = serde_json::from_slice(&read("results.json")).unwrap();
    for &mode in Mode::ALL {
        let verified = replay::verify(&stored(mode)).unwrap();
        let Summary { score, lines, level, time, bricks, .. } = verified.summary;
        let found = json!({ "score": score, "lines": lines, "level": level, "time": time, "bricks": bricks });
        assert_eq!((verified.header.mode, &found), (mode, &results[mode.name()]));
        assert_eq!(verified.unranked.is_none(), mode.ranking().is_some(), "{mode:?}");
    }
}

#[test]
fn the_frame_rate_does_not_change_a_game() {
    for &mode in Mode::ALL {
        let replay = Replay::decode(&stored(mode)).unwrap();
        let at = |rate: u32| play_with_stops(&replay, (0..).map(|frame: u32| frame * 1000 / rate));
        assert!([60, 144, 240].into_iter().all(|rate| at(rate) == at(30)), "{mode:?}");
    }
}
