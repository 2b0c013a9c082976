//! Any bytes are refused or read as a match without a panic, and a match that is read can be written and resumed.

#![no_main]

use brickfall_engine::versus::{Match, Round};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes);
    // A mutation breaks the checksums, so the fuzzer reaches the rules through a file whose sums are mended.
    check(&mended(bytes));
});

fn check(bytes: &[u8]) {
    let Ok(read) = Match::decode(bytes) else { return };
    assert_eq!(Match::decode(&read.to_bytes()).as_ref(), Ok(&read));
    for played in read.rounds() {
        let mut round = Round::resume(&played.replays, played.end / 2).expect("a checked round resumes");
        round.advance(u32::MAX);
        assert!(round.is_over());
    }
}

/// The file with a right last word in each seat's seal, and at its own end.
fn mended(bytes: &[u8]) -> Vec<u8> {
    let (mut bytes, mut seat) = (bytes.to_vec(), 0);
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"BRKF\x01") {
            seat = at;
        } else if bytes[at..].starts_with(b"\x7FEND")
            && let Some(replay) = bytes.get_mut(seat..at + 16)
        {
            mend(replay);
        }
    }
    mend(&mut bytes);
    bytes
}

fn mend(file: &mut [u8]) {
    if let Some((covered, sum)) = file.split_last_chunk_mut() {
        let fnv = |sum: u32, &byte: &u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        *sum = covered.iter().fold(0x811C_9DC5, fnv).to_le_bytes();
    }
}
