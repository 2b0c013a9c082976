//! What holds for any input, under any rules, on any wall.

use brickfall_engine::replay::{self, Header, Playback, Recorder, Replay};
use brickfall_engine::{Action, Block, Event, Frame, Game, Goal, Handling, Input, Kicks, Millis, Mode, Options};
use brickfall_engine::{RuleSet, Shape, Start, Summary};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::bot::best_steps;
use crate::play::with;

fn options() -> impl Strategy<Value = Options> {
    let size = || prop_oneof![Just(4), Just(40), 4..=12_u8];
    let goal = (1..30_u16).prop_flat_map(|count| {
        let counted = [Goal::Lines, Goal::Seconds, Goal::Garbage, Goal::Bricks].map(|goal| goal(count));
        select([&counted[..], &[Goal::Survive, Goal::Zen]].concat())
    });
    let level = prop_oneof![Just(1), 1..=30_u8];
    let custom = (select(RuleSet::ALL), size(), size(), level, goal, 0..=6_u8, select(Kicks::ALL), any::<[bool; 4]>())
        .prop_map(|(rule_set, columns, rows, level, goal, queue, kicks, flags)| {
            with(Options::of(rule_set), |options| {
                (options.columns, options.rows, options.level) = (columns, rows, level);
                (options.goal, options.queue, options.kicks) = (goal, queue, kicks);
                [options.rising, options.race, options.hold, options.gravity] = flags;
            })
        });
    prop_oneof![3 => custom, 1 => select(Mode::ALL).prop_map(Mode::options)]
}

fn handling() -> impl Strategy<Value = Handling> {
    let up_to = |most: u16| prop_oneof![Just(0), Just(1), Just(most), 0..=most];
    let most = Handling::MAX;
    (up_to(most.shift_delay()), up_to(most.shift_repeat()), up_to(most.shift_cut()), up_to(most.soft_drop()))
        .prop_map(|(delay, repeat, cut, soft_drop)| Handling::new(delay, repeat, cut, soft_drop).unwrap())
}

fn header() -> impl Strategy<Value = Header> {
    let about_to_overflow = with(Start::default(), |start| (start.score, start.lines) = (u64::MAX - 9, u32::MAX - 1));
    let start = prop_oneof![9 => Just(None), 1 => Just(Some(about_to_overflow))];
    (options(), handling(), any::<u64>(), start).prop_map(|(options, handling, seed, start)| {
        with(Header::new(Mode::Custom, handling, seed), |header| (header.options, header.start) = (options, start))
    })
}

/// A header of any mode, whose options and starting position may be at their limits or past them.
fn unchecked_header() -> impl Strategy<Value = Header> {
    let shape = || prop_oneof![2000 => select(&Shape::ALL[..7]), 1 => Just(Shape::U)];
    let queue =
        select(&[0, 3, Start::LONGEST_QUEUE, Start::LONGEST_QUEUE + 1][..]).prop_flat_map(move |n| vec(shape(), n));
    let block = prop::option::of(prop_oneof![Just(Block::Garbage), select(Shape::ALL).prop_map(Block::Brick)]);
    let stack = (vec(block, 1..50), prop_oneof![0..8_usize, 0..62_usize]);
    let start = prop::option::of((stack, queue, prop::option::of(shape()), any::<(u64, u32)>()));
    let stray = prop::option::weighted(0.3, (0..5, prop_oneof![0..=41_u16, 9_999..=10_001_u16]));
    (header(), select(Mode::ALL), stray, start).prop_map(|(mut header, mode, stray, start)| {
        let options = &mut header.options;
        match stray {
            Some((0, number)) => options.columns = number as u8,
            Some((1, number)) => options.rows = number as u8,
            Some((2, number)) => options.level = number as u8,
            Some((3, number)) => options.queue = number as u8,
            Some((_, number)) => options.goal = Goal::Garbage(number),
            None => {}
        }
        header.mode = mode;
        header.start = start.map(|((pattern, rows), queue, hold, figures)| {
            with(Start::default(), |start| {
                start.blocks = pattern.into_iter().cycle().take(rows * usize::from(header.options.columns)).collect();
                (start.queue, start.hold, (start.score, start.lines)) = (queue, hold, figures);
            })
        });
        header
    })
}

/// A handling whose four bytes are those that begin a seal.
const SEAL_LOOKALIKE: Input = Input::Handling(Handling::new(0x7F, b'E' as u16, b'N' as u16, b'D' as u16).unwrap());

/// An input, or none where the bot is to place the brick.
fn input() -> impl Strategy<Value = Option<Input>> {
    let action = || select(Action::ALL);
    let input = prop_oneof![
        8 => action().prop_map(Input::Press),
        8 => action().prop_map(Input::Release),
        3 => action().prop_map(Input::Step),
        1 => handling().prop_map(Input::Handling),
        1 => select(&[Input::ReleaseAll, Input::Pause, Input::Undo, Input::Unranked][..]),
    ];
    prop::option::weighted(0.85, input)
}

/// A finished game.
fn game() -> impl Strategy<Value = Recorder> {
    let wait = prop_oneof![3 => Just(0), 8 => 0..120_u32, 1 => 0..3000_u32];
    (header(), vec((wait, input()), 0..150)).prop_map(|(header, moves)| {
        let mut recorder = Recorder::new(header).unwrap();
        for (wait, input) in moves.into_iter().chain([(100, Some(Input::GiveUp))]) {
            let at = recorder.game().now() + wait;
            recorder.advance(at);
            for input in input.map_or_else(|| best_steps(recorder.game()), |input| vec![input]) {
                recorder.apply(at, input);
            }
        }
        recorder
    })
}

fn replay_of(recorder: &Recorder) -> Replay {
    Replay::decode(&recorder.to_bytes()).unwrap()
}

/// Everything that a player could tell two games apart by.
#[derive(Debug, PartialEq)]
pub struct Outcome(Vec<Event>, Frame, Summary);

/// Plays a replay's inputs, and also lets time pass at each of `stops`, which are in order.
pub fn play_with_stops(replay: &Replay, stops: impl IntoIterator<Item = Millis>) -> Outcome {
    let (mut game, mut events) = (replay.header().game().unwrap(), Vec::new());
    let mut records = replay.records().iter().peekable();
    for stop in stops.into_iter().take_while(|&stop| stop < replay.duration()).chain([replay.duration()]) {
        while let Some(record) = records.next_if(|record| record.at <= stop) {
            events.extend(game.apply(record.at, record.input));
        }
        events.extend(game.advance(stop));
    }
    Outcome(events, Frame::of(&game, true), game.summary())
}

/// The cells of the stack that bricks put there, and those of garbage.
fn cells(game: &Game) -> (usize, usize) {
    let blocks = game.wall().blocks().iter().flatten();
    let garbage = blocks.clone().filter(|&&block| block == Block::Garbage).count();
    (blocks.count() - garbage, garbage)
}

fn config() -> ProptestConfig {
    ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_brick_overlaps_the_wall_and_no_full_row_stays(recorder in game()) {
        let mut playback = Playback::new(replay_of(&recorder)).unwrap();
        while playback.step().is_some() {
            let (game, wall) = (playback.game(), playback.game().wall());
            let (columns, ceiling) = (wall.bits().columns(), wall.bits().ceiling());
            for (x, y) in game.falling().into_iter().flat_map(|brick| brick.cells()) {
                prop_assert!((0..columns).contains(&x) && (0..ceiling).contains(&y) && wall.get(x, y).is_none());
            }
            for (y, row) in (0..).zip(wall.blocks().chunks(columns as usize)) {
                prop_assert!(row.contains(&None) || game.ending().is_some());
                prop_assert!((0..).zip(row).all(|(x, block)| block.is_some() == wall.bits().is_filled(x, y)));
            }
        }
    }

    #[test]
    fn cells_are_conserved(recorder in game()) {
        let options = recorder.header().options;
        let mut playback = Playback::new(replay_of(&recorder)).unwrap();
        let (mut expected, garbage) = cells(playback.game());
        let columns = usize::from(options.columns);
        // Only the cells of bricks are counted, and a cleared row of garbage holds just one.
        let mut garbage_left = playback.game().summary().left.filter(|_| garbage > 0);
        while let Some(events) = playback.step().map(<[Event]>::to_vec) {
            let left = garbage_left.and(playback.game().summary().left);
            let dug = garbage_left.zip(left).map_or(0, |(before, after)| before.saturating_sub(after) as usize);
            expected += dug * (columns - 1);
            garbage_left = left;
            for event in events {
                match event {
                    Event::Lock(lock) => {
                        let lost = |y| options.rule_set == RuleSet::Bricks && y >= options.rows.into();
                        expected += lock.brick.cells().filter(|&(_, y)| !lost(y)).count();
                        expected -= columns * lock.clear.lines() as usize;
                    }
                    Event::Wipe => expected = 0,
                    Event::Undo => expected = cells(playback.game()).0,
                    _ => {}
                }
            }
            prop_assert_eq!(cells(playback.game()).0, expected);
        }
    }

    #[test]
    fn slicing_time_differently_changes_nothing(recorder in game(), slice in prop_oneof![Just(1), 2..700_usize]) {
        let replay = replay_of(&recorder);
        prop_assert_eq!(play_with_stops(&replay, (0..).step_by(slice)), play_with_stops(&replay, []));
    }

    #[test]
    fn a_replay_reproduces_its_game(recorder in game()) {
        let verified = replay::verify(&recorder.to_bytes()).unwrap();
        prop_assert_eq!((&verified.header, verified.summary), (recorder.header(), recorder.game().summary()));

        let mut stepped = Playback::new(replay_of(&recorder)).unwrap();
        while stepped.step().is_some() {}
        prop_assert_eq!(stepped.game().wall(), recorder.game().wall());
        prop_assert_eq!(stepped.game().summary(), verified.summary);
    }

    #[test]
    fn whatever_can_be_recorded_can_be_read_at_every_moment(
        header in unchecked_header(),
        moves in vec((0..100_u32, input()), 0..60),
    ) {
        let Ok(mut recorder) = Recorder::new(header.clone()) else { return Ok(()) };
        for (wait, input) in moves {
            recorder.apply(recorder.game().now() + wait, input.unwrap_or(SEAL_LOOKALIKE));
            let replay = Replay::decode(&recorder.to_bytes())?;
            prop_assert_eq!(replay.header(), &header);
            prop_assert_eq!(Recorder::resume(&replay, recorder.game().now())?.to_bytes(), recorder.to_bytes());
        }
        recorder.apply(0, Input::GiveUp);
        prop_assert_eq!(replay::verify(&recorder.to_bytes())?.summary, recorder.game().summary());
    }

    #[test]
    fn a_game_resumed_at_any_moment_is_the_game_as_it_stood(recorder in game(), moment: Index) {
        let replay = replay_of(&recorder);
        let moment = moment.index(replay.duration() as usize + 1) as Millis;
        let resumed = Recorder::resume(&replay, moment).unwrap();
        let mut playback = Playback::new(replay).unwrap();
        playback.advance(moment);
        prop_assert_eq!(Frame::of(resumed.game(), true), Frame::of(playback.game(), true));
        prop_assert!(recorder.to_bytes().starts_with(&resumed.to_bytes()));
    }

    #[test]
    fn changed_bytes_never_panic_and_never_verify(recorder in game(), changes in vec(any::<(Index, u8)>(), 1..4)) {
        let file = recorder.to_bytes();
        // Without the seal, whose checksum would refuse them first, the changes reach the reader and the game.
        let mut bytes = file[..file.len() - 16].to_vec();
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        if let Ok(mut playback) = Replay::decode(&bytes).and_then(Playback::new) {
            playback.advance(Millis::MAX);
            prop_assert!(playback.next_due().is_none());
        }
        bytes.extend(&file[bytes.len()..]);
        prop_assert_eq!(replay::verify(&bytes).is_ok(), bytes == file);
    }
}
