//! Any bytes are refused or played without a panic, and whatever plays can be finished and verified.

#![no_main]

use brickfall_engine::{
    Input,
    replay::{self, Recorder, Replay},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let verified = replay::verify(bytes);

    // A mutation breaks the checksum, so the fuzzer reaches the rules through unfinished games.
    let Ok(replay) = Replay::decode(bytes) else { return };
    let Ok(mut recorder) = Recorder::resume(&replay, replay.duration()) else { return };
    recorder.apply(replay.duration(), Input::GiveUp);
    let finished = replay::verify(&recorder.to_bytes()).expect("a recorded game verifies");
    assert_eq!((finished.summary, finished.unranked), (recorder.game().summary(), recorder.unranked()));
    if let Ok(verified) = verified {
        assert_eq!(verified, finished);
    }
});
