//! Match files that are forged or damaged.

use brickfall_engine::bot::Level;
use brickfall_engine::replay::{self, Header, Recorder, Replay, ReplayError};
use brickfall_engine::versus::{Arrival, Entrant, MAX_MATCH_BYTES, Match};
use brickfall_engine::{Handling, Input, Millis, Mode, Start};

use crate::play::with;
use crate::{DROP, armed};

const PERSON: (u8, &[u8]) = (0, b"Ada");
const BOT: (u8, &[u8]) = (3, b"");
const LOSES: (Millis, Input) = (5000, Input::GiveUp);
const LASTS: (Millis, Input) = (5000, Input::Outlast);
/// It sends ten rows.
const FIRES: (Millis, Input) = (2000, DROP);

/// A file as `docs/replays.md` describes it, whatever is in it.
fn file(first_to: u8, entrants: &[(u8, &[u8])], seats: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = b"BRKFM\x01".to_vec();
    bytes.extend([first_to, entrants.len() as u8, seats.len().checked_div(entrants.len()).unwrap_or(0) as u8]);
    let part = |part: &[u8]| [&[u8::try_from(part.len()).ok().filter(|&length| length < 128).unwrap()], part].concat();
    bytes.extend(entrants.iter().flat_map(|&(level, name)| [vec![level], part(name)].concat()));
    bytes.extend(seats.iter().flat_map(|seat| part(seat)));
    summed(bytes)
}

fn summed(mut bytes: Vec<u8>) -> Vec<u8> {
    let sum = bytes.iter().fold(0x811C_9DC5_u32, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    bytes.extend(sum.to_le_bytes());
    bytes
}

fn seat_under(change: impl FnOnce(&mut Header), inputs: &[(Millis, Input)]) -> Vec<u8> {
    let mut recorder = Recorder::new(with(armed(2, 0).seats()[0].header().clone(), change)).unwrap();
    inputs.iter().for_each(|&(at, input)| _ = recorder.apply(at, input));
    recorder.to_bytes()
}

fn seat(inputs: &[(Millis, Input)]) -> Vec<u8> {
    seat_under(|_| {}, inputs)
}

/// What is wrong with one round between people.
fn fault(seats: &[Vec<u8>]) -> Option<ReplayError> {
    Match::decode(&file(1, &vec![PERSON; seats.len()], seats)).err()
}

fn hit(at: Millis, from: u8, brick: u32, rows: u8) -> (Millis, Input) {
    (at, Input::Attack(Arrival::new(from, brick, rows)))
}

fn duel() -> [Vec<u8>; 2] {
    [seat(&[FIRES, LASTS]), seat(&[hit(2000, 0, 1, 10), LOSES])]
}

#[test]
fn the_documented_layout_is_what_is_read_and_written() {
    let bytes = file(2, &[PERSON, BOT], &duel());
    let read = Match::decode(&bytes).unwrap();
    assert_eq!(read.entrants(), [Entrant::person("Ada"), Entrant::bot(Level::new(3).unwrap())]);
    assert_eq!((read.first_to(), read.wins(0), read.is_over()), (2, 1, false));
    assert_eq!(read.to_bytes(), bytes);
}

#[test]
fn an_arrival_must_have_been_sent() {
    let with_arrivals = |hits: &[_]| fault(&[seat(&[FIRES, LASTS]), seat(&[hits, &[LOSES]].concat())]);
    // On a network an attack may come late, and smaller if it crossed another.
    assert_eq!(with_arrivals(&[hit(2400, 0, 1, 6)]), None);
    for (forgery, hits) in [
        ("too many rows", &[hit(2000, 0, 1, 11)][..]),
        ("too early", &[hit(1999, 0, 1, 10)]),
        ("no such brick", &[hit(2000, 0, 2, 1)]),
        ("no such seat", &[hit(2000, 2, 1, 1)]),
        ("twice", &[hit(2000, 0, 1, 5), hit(2000, 0, 1, 5)]),
    ] {
        assert_eq!(with_arrivals(hits), Some(ReplayError::NotSent), "{forgery}");
    }
}

#[test]
fn an_attack_hits_one_seat_and_never_its_sender() {
    let [sender, target] = duel();
    assert_eq!(fault(&[sender, target.clone(), target]), Some(ReplayError::NotSent));
    assert_eq!(fault(&[seat(&[FIRES, hit(2000, 0, 1, 10), LASTS]), seat(&[LOSES])]), Some(ReplayError::NotSent));
}

#[test]
fn the_seats_must_play_the_same_game() {
    let beside = |change: fn(&mut Header)| fault(&[seat(&[LASTS]), seat_under(change, &[LOSES])]);
    assert_eq!(beside(|header| header.handling = Handling::FAST), None);
    let changes: [fn(&mut Header); 4] = [
        |header| header.seed += 1,
        |header| header.options.rows = 30,
        |header| header.mode = Mode::Custom,
        |header| header.start = Some(Start::default()),
    ];
    assert_eq!(changes.map(beside), [const { Some(ReplayError::Seats) }; 4]);
}

#[test]
fn nobody_takes_a_brick_back() {
    for input in [Input::Unranked, Input::Undo] {
        assert_eq!(fault(&[seat(&[(2000, input), LASTS]), seat(&[LOSES])]), Some(ReplayError::Seats));
    }
}

#[test]
fn a_round_ends_where_the_rules_end_it() {
    for (forgery, first, second) in [
        ("won while the rival played on", (4999, Input::Outlast), LOSES),
        ("played on alone", (5001, Input::Outlast), LOSES),
        ("lost after it had won", (5001, Input::GiveUp), LOSES),
        ("called between people", LASTS, LASTS),
    ] {
        assert_eq!(fault(&[seat(&[first]), seat(&[second])]), Some(ReplayError::Seats), "{forgery}");
    }
    let called = [seat(&[(3000, Input::GiveUp)]), seat(&[LASTS]), seat(&[LASTS])];
    assert!(Match::decode(&file(1, &[PERSON, BOT, BOT], &called)).is_ok());
}

#[test]
fn each_seat_must_verify() {
    assert_eq!(fault(&[seat(&[LASTS]), seat(&[FIRES])]), Some(ReplayError::Unfinished));
    assert_eq!(fault(&[seat(&[LASTS]), b"hello".to_vec()]), Some(ReplayError::NotAReplay));
    let mut other_result = seat(&[LOSES]);
    other_result.truncate(other_result.len() - 4);
    *other_result.last_mut().unwrap() ^= 1;
    assert_eq!(fault(&[seat(&[LASTS]), summed(other_result)]), Some(ReplayError::Mismatch));
}

#[test]
fn the_counts_must_make_a_match() {
    for bytes in [
        file(0, &[PERSON; 2], &duel()),
        file(1, &[], &[]),
        file(1, &[PERSON], &[seat(&[LASTS])]),
        file(1, &[PERSON; 65], &[]),
        file(1, &[PERSON; 2], &[duel(), duel()].concat()),
    ] {
        assert_eq!(Match::decode(&bytes), Err(ReplayError::Seats));
    }
}

#[test]
fn a_name_is_text_and_is_cut_to_length() {
    let name = |name| Match::decode(&file(1, &[(0, name), BOT], &[])).map(|read| read.entrants()[0].name.clone());
    assert_eq!(name(b"\xFF\xFE"), Err(ReplayError::Damaged));
    assert_eq!(name("é".repeat(60).as_bytes()), Ok("é".repeat(Entrant::LONGEST_NAME)));
}

#[test]
fn another_kind_of_file_is_told_apart() {
    let bytes = file(1, &[PERSON; 2], &duel());
    assert_eq!([Replay::decode(&bytes).err(), replay::verify(&bytes).err()], [const { Some(ReplayError::IsMatch) }; 2]);
    assert_eq!(Match::decode(&seat(&[LOSES])), Err(ReplayError::NotAReplay));
    assert_eq!(Match::decode(&file(1, &[PERSON, (9, b"")], &duel())), Err(ReplayError::Newer));
    assert_eq!(Match::decode(&with(bytes.clone(), |bytes| bytes[5] = 2)), Err(ReplayError::Newer));
    assert_eq!(
        Match::decode(&with(bytes, |bytes| bytes.resize(MAX_MATCH_BYTES + 1, 0))),
        Err(ReplayError::MatchTooLarge)
    );
}

#[test]
fn a_file_that_is_cut_grown_or_changed_anywhere_is_refused() {
    let bytes = file(1, &[PERSON; 2], &duel());
    assert_eq!(Match::decode(&[&bytes[..], &[0]].concat()), Err(ReplayError::Damaged));
    for at in 6..bytes.len() {
        assert_eq!(Match::decode(&bytes[..at]), Err(ReplayError::Truncated), "{at}");
        let changed = Match::decode(&with(bytes.clone(), |bytes| bytes[at] ^= 0x10));
        assert!(matches!(changed, Err(ReplayError::Damaged | ReplayError::Truncated)), "{at}: {changed:?}");
    }
}

#[test]
fn a_change_under_mended_checksums_is_refused_or_is_another_sound_match() {
    let [sender, target] = duel();
    let covered = &target[..target.len() - 4];
    for (at, byte) in (0..covered.len()).flat_map(|at| [0, 1, 2, 9, 0x36, 0x7F, 0xFF].map(|byte| (at, byte))) {
        let forged = summed(with(covered.to_vec(), |bytes| bytes[at] = byte));
        if let Ok(read) = Match::decode(&file(1, &[PERSON; 2], &[sender.clone(), forged])) {
            assert_eq!((read.winner(), Match::decode(&read.to_bytes())), (Some(0), Ok(read)), "{at} {byte}");
        }
    }
}

#[test]
fn a_file_takes_other_names_and_keeps_all_else() {
    let (seats, long) = ([seat(&[LOSES]), seat(&[LASTS])], "安".repeat(Entrant::LONGEST_NAME + 1));
    let mut bytes = file(1, &[PERSON, BOT], &seats);
    let renamed = file(1, &[(0, b""), (3, &long.as_bytes()[3..])], &seats);
    assert_eq!(Match::with_names(&bytes, &["", &long]), Ok(renamed));
    assert_eq!(Match::with_names(&bytes, &["Ada"]), Err(ReplayError::Seats));
    bytes[20] ^= 1;
    assert_eq!(Match::with_names(&bytes, &["", ""]), Err(ReplayError::Damaged));
}
