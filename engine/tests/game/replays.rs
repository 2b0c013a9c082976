//! Replays that are cut, damaged, too large or not fit for a leaderboard.

use brickfall_engine::replay::{self, Header, MAX_BYTES, MAX_TIME, Recorder, Replay, ReplayError, Unranked};
use brickfall_engine::{Action, Ending, Frame, Handling, Input, Mode};

use crate::play::{start, with};

const DROP: Input = Input::Step(Action::HardDrop);
/// The last record: `\x7FEND`, the end time, the result's checksum and the file's.
const SEAL: usize = 16;

fn header(mode: Mode) -> Header {
    Header::new(mode, Handling::STANDARD, 7)
}

/// A game with an input every 700 ms.
fn recorded(header: Header, inputs: &[Input]) -> Recorder {
    let mut recorder = Recorder::new(header).unwrap();
    for (step, &input) in (1..).zip(inputs) {
        recorder.apply(700 * step, input);
    }
    recorder
}

/// Every kind of record.
const INPUTS: [Input; 11] = [
    Input::Press(Action::Left),
    DROP,
    Input::Release(Action::Left),
    Input::Handling(Handling::RELAXED),
    Input::Press(Action::SoftDrop),
    Input::Pause,
    Input::Unranked,
    DROP,
    Input::Undo,
    Input::ReleaseAll,
    Input::GiveUp,
];

fn sample() -> Vec<u8> {
    recorded(header(Mode::Marathon), &INPUTS).to_bytes()
}

/// A changed file with the checksum that its bytes call for: 32-bit FNV-1a.
fn resealed(mut bytes: Vec<u8>, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    change(&mut bytes);
    let sum = bytes.iter().fold(0x811C_9DC5_u32, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    bytes.extend(sum.to_le_bytes());
    bytes
}

fn header_size() -> usize {
    recorded(header(Mode::Marathon), &[]).to_bytes().len()
}

#[test]
fn a_replay_holds_its_header_and_every_input() {
    let header = with(header(Mode::Custom), |header| {
        (header.seed, header.options.columns) = (u64::MAX, 4);
        header.start = Some(with(start("ti", "#.## ##.#"), |start| (start.score, start.lines) = (900, 3)));
    });
    let replay = Replay::decode(&recorded(header.clone(), &INPUTS).to_bytes()).unwrap();
    assert_eq!(replay.header(), &header);
    assert!(replay.records().iter().map(|record| (record.at, record.input)).eq((700..).step_by(700).zip(INPUTS)));
}

#[test]
fn damage_to_any_bit_is_refused() {
    let file = sample();
    let seal_mark = file.len() - SEAL..file.len() - SEAL + 4;
    for (at, bit) in (0..file.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let error = replay::verify(&with(file.clone(), |file| file[at] ^= 1 << bit)).unwrap_err();
        match at {
            0..4 => assert_eq!(error, ReplayError::NotAReplay),
            4 => assert_eq!(error, ReplayError::Newer),
            _ => assert!(error == ReplayError::Damaged || seal_mark.contains(&at), "byte {at}: {error}"),
        }
    }
}

#[test]
fn a_file_cut_at_any_length_is_refused_and_says_so() {
    let file = sample();
    let whole: Vec<usize> =
        (0..INPUTS.len()).map(|count| recorded(header(Mode::Marathon), &INPUTS[..count]).to_bytes().len()).collect();
    for length in 0..file.len() {
        let expected = match length {
            0..4 => ReplayError::NotAReplay,
            _ if whole.contains(&length) || length == file.len() - SEAL => ReplayError::Unfinished,
            _ => ReplayError::Truncated,
        };
        assert_eq!(replay::verify(&file[..length]), Err(expected), "{length} bytes");
    }
}

#[test]
fn any_whole_record_prefix_resumes_and_ends_as_the_same_file() {
    for count in 0..INPUTS.len() {
        let live = recorded(header(Mode::Marathon), &INPUTS[..count]);
        let prefix = Replay::decode(&live.to_bytes()).unwrap();
        assert!(!prefix.is_finished());

        let mut resumed = Recorder::resume(&prefix, prefix.duration()).unwrap();
        assert_eq!(Frame::of(resumed.game(), true), Frame::of(live.game(), true));
        for (step, input) in (1..).zip(INPUTS).skip(count) {
            resumed.apply(700 * step, input);
        }
        assert_eq!(resumed.to_bytes(), sample());
    }
}

#[test]
fn other_files_and_trailing_bytes_are_refused() {
    assert_eq!(replay::verify(b"<!doctype html>"), Err(ReplayError::NotAReplay));
    assert_eq!(replay::verify(&with(sample(), |file| file.push(0))), Err(ReplayError::Damaged));
}

#[test]
fn an_unknown_format_mode_version_field_or_record_is_from_a_newer_release() {
    let (format, mode, version, field, record) = (4, 6, 7, header_size() - 1, header_size());
    for (at, byte) in [(format, 2), (mode, 99), (version, 2), (field, 99), (record, 0x60)] {
        assert_eq!(replay::verify(&resealed(sample(), |file| file[at] = byte)), Err(ReplayError::Newer), "byte {at}");
    }
}

#[test]
fn inputs_that_do_not_lead_to_the_recorded_result_are_refused() {
    assert!(replay::verify(&resealed(sample(), |_| {})).is_ok());
    let right_for_left = resealed(sample(), |file| file[header_size()] = Action::Right as u8);
    assert_eq!(replay::verify(&right_for_left), Err(ReplayError::Mismatch));

    let end = sample().len() - SEAL;
    let input_after_the_end = resealed(sample(), |file| drop(file.splice(end..end, [Action::Left as u8, 0])));
    assert_eq!(replay::verify(&input_after_the_end), Err(ReplayError::Mismatch));
    let later_end = resealed(sample(), |file| file[end + 6] += 1);
    assert_eq!(replay::verify(&later_end), Err(ReplayError::Mismatch));
}

#[test]
fn options_and_handling_out_of_range_are_named() {
    let refusal = |change: fn(&mut Header)| Recorder::new(with(header(Mode::Custom), change)).unwrap_err().to_string();
    assert_eq!(refusal(|header| header.options.rows = 41), "the replay's rows must be from 4 to 40");
    assert_eq!(refusal(|header| header.start = Some(start("", "###"))), "the starting stack does not fit the wall");

    // The delay of 150 ms is the two bytes after the one-byte seed and the field's tag.
    assert_eq!(replay::verify(&resealed(sample(), |file| file[12] = 0x7F)), Err(ReplayError::Handling));
}

#[test]
fn at_512_kib_a_game_ends_and_counts() {
    let mut recorder = recorded(header(Mode::Classic), &[DROP]);
    while recorder.game().ending().is_none() {
        recorder.apply(700, Input::Handling(Handling::MAX));
    }
    let file = recorder.to_bytes();
    assert!((512 * 1024 - 64..=512 * 1024).contains(&file.len()));
    let verified = replay::verify(&file).unwrap();
    assert_eq!((verified.unranked, verified.summary.ending), (None, Some(Ending::GaveUp)));
    assert!(verified.summary.score > 0);

    assert_eq!(replay::verify(&with(file, |file| file.resize(MAX_BYTES + 1, 0))), Err(ReplayError::TooLarge));
}

#[test]
fn at_six_hours_a_game_ends() {
    let mut recorder = recorded(header(Mode::Zen), &[]);
    recorder.advance(MAX_TIME - 1);
    assert_eq!(recorder.game().ending(), None);
    recorder.apply(u32::MAX, DROP);
    assert_eq!(replay::verify(&recorder.to_bytes()).unwrap().summary.time, 6 * 60 * 60 * 1000);

    let mut longer = recorder.to_bytes();
    longer.truncate(longer.len() - SEAL);
    longer.extend([Action::Left as u8, 1]);
    assert_eq!(Replay::decode(&longer), Err(ReplayError::TooLong));
}

/// Why a game is unranked. The recorder and the referee must agree.
fn unranked(header: Header, input: Input) -> Option<Unranked> {
    let recorder = recorded(header, &[input, Input::GiveUp]);
    assert_eq!(replay::verify(&recorder.to_bytes()).unwrap().unranked, recorder.unranked());
    recorder.unranked()
}

#[test]
fn a_pause_unranks_sprint_ultra_and_dig_alone() {
    let paused = |mode: &&Mode| unranked(header(**mode), Input::Pause) == Some(Unranked::Paused);
    assert_eq!(Mode::ALL.iter().filter(paused).collect::<Vec<_>>(), [&Mode::Sprint, &Mode::Ultra, &Mode::Dig]);
}

#[test]
fn any_handling_is_ranked_even_when_it_changes() {
    let fast = with(header(Mode::Sprint), |header| header.handling = Handling::FAST);
    assert_eq!(unranked(fast, Input::Handling(Handling::MAX)), None);
}

#[test]
fn each_other_reason_to_be_unranked_is_named() {
    let marathon = |change: fn(&mut Header)| with(header(Mode::Marathon), change);
    assert_eq!(unranked(header(Mode::Zen), DROP), Some(Unranked::Mode));
    assert_eq!(unranked(header(Mode::Custom), DROP), Some(Unranked::Mode));
    assert_eq!(unranked(marathon(|header| header.options.level = 2), DROP), Some(Unranked::Options));
    assert_eq!(unranked(marathon(|header| header.start = Some(start("i", ""))), DROP), Some(Unranked::Options));
    assert_eq!(unranked(header(Mode::Marathon), Input::Undo), Some(Unranked::Undo));
    assert_eq!(unranked(header(Mode::Marathon), Input::Unranked), Some(Unranked::Marked));
}
