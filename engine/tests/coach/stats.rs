//! Statistics, on games that are short enough to count from their pictures.

use brickfall_engine::Action::{Clockwise, Hold, Left, Right, SoftDrop};
use brickfall_engine::Key::{Held, Tap};
use brickfall_engine::replay::{self, Recorder, Replay, Stats, Timeline};
use brickfall_engine::{Input, Key, Mode};

use crate::player::{self, Table};
use crate::position;

/// Stands an I in the right column.
const DOWN_THE_WELL: &[Key] = &[Tap(Clockwise), Held(Right)];
const WELL: &str = "xxxxxxxxx. ";

/// The statistics of the game in play, which those of its replay must equal.
fn stats(recorder: &Recorder) -> Stats {
    assert_eq!(&Stats::of(&player::finish(recorder.clone())).unwrap(), recorder.stats());
    recorder.stats().clone()
}

#[test]
fn each_size_of_clear_is_counted_under_any_rules() {
    for (mode, row) in [(Mode::Zen, WELL), (Mode::Bricks, WELL), (Mode::Classic, "xxxxxxxxxxx. ")] {
        for (rows, clears) in [(1, [1, 0, 0, 0]), (2, [0, 1, 0, 0]), (3, [0, 0, 1, 0]), (4, [0, 0, 0, 1])] {
            let mut recorder = position(mode, &row.repeat(rows), "I");
            recorder.play(DOWN_THE_WELL, 0);
            assert_eq!(stats(&recorder).clears, clears, "{mode:?}");
        }
    }
}

#[test]
fn three_quads_that_empty_the_wall_are_a_combo_a_chain_and_a_perfect_clear() {
    let mut recorder = position(Mode::Zen, &WELL.repeat(12), "III");
    for _ in 0..3 {
        recorder.play(DOWN_THE_WELL, 0);
    }
    let stats = stats(&recorder);
    assert_eq!((stats.bricks, stats.keys, stats.clears), (3, 9, [0, 0, 0, 3]));
    assert_eq!((stats.longest_combo, stats.back_to_back, stats.longest_back_to_back), (2, 2, 2));
    assert_eq!(stats.perfect_clears, 1);
}

#[test]
fn a_brick_that_clears_nothing_ends_a_combo_and_only_a_small_clear_ends_a_chain() {
    let mut recorder = position(Mode::Zen, &WELL.repeat(13), "IOIII");
    let runs = [DOWN_THE_WELL, &[], DOWN_THE_WELL, DOWN_THE_WELL, DOWN_THE_WELL].map(|keys| {
        recorder.play(keys, 0);
        let stats = stats(&recorder);
        (stats.longest_combo, stats.back_to_back, stats.longest_back_to_back)
    });
    // A quad, the O, two more quads and a single.
    assert_eq!(runs, [(0, 0, 0), (0, 0, 0), (0, 1, 1), (1, 2, 2), (2, 0, 2)]);
}

#[test]
fn a_t_spin_counts_with_or_without_a_clear_and_finesse_does_not_judge_it() {
    let spun = |picture, keys: &[Key]| {
        let mut recorder = position(Mode::Zen, picture, "T");
        recorder.play(keys, 0);
        let stats = stats(&recorder);
        (stats.t_spins, stats.mini_t_spins, stats.clears, stats.judged_bricks)
    };
    let into_the_slot = [Tap(Clockwise), Held(SoftDrop), Tap(Clockwise)];
    assert_eq!(spun("xxxx...... xxx...xxxx xxxx.xxxxx", &into_the_slot), (1, 0, [0, 1, 0, 0], 0));
    assert_eq!(spun("xxxx...... xxx...xxx. xxxx.xxxx.", &into_the_slot), (1, 0, [0; 4], 0));
    assert_eq!(spun(".xxxxxxxxx", &[Held(Left), Held(SoftDrop), Tap(Clockwise)]), (0, 1, [1, 0, 0, 0], 0));
}

#[test]
fn finesse_judges_keys_and_not_fingers() {
    let mut recorder = position(Mode::Zen, "", "OOOO");
    recorder.play(&[Held(Left)], 0);
    recorder.play(&[Tap(Right); 4], 0);
    recorder.play(&[Tap(Left), Tap(Right)], 0);
    recorder.input(Input::Step(Left));
    recorder.play(&[Tap(Right)], 0);
    let stats = stats(&recorder);
    assert_eq!((stats.bricks, stats.judged_bricks, stats.clean_bricks, stats.wasted_presses), (4, 3, 1, 3 + 2));
}

#[test]
fn a_hold_that_is_refused_is_a_key_but_no_hold() {
    let mut recorder = position(Mode::Zen, "", "");
    recorder.play(&[Tap(Hold), Tap(Hold)], 0);
    recorder.play(&[Tap(Hold)], 0);
    let stats = stats(&recorder);
    assert_eq!((stats.holds, stats.keys), (2, 5));
}

#[test]
fn a_split_is_the_time_of_the_lock_that_reaches_ten_lines_without_the_countdown() {
    let mut recorder = position(Mode::Sprint, &WELL.repeat(12), "III");
    recorder.advance(1500);
    recorder.play(DOWN_THE_WELL, 0);
    recorder.play(DOWN_THE_WELL, 0);
    assert!(stats(&recorder).splits.is_empty());

    // The third I is left to lock by itself, in the middle of one long step of time.
    recorder.advance(1500 + 200);
    [Tap(Clockwise), Held(Right), Held(SoftDrop)].into_iter().for_each(|key| recorder.press(key));
    let landed = recorder.game().summary().time;
    recorder.advance(9000);
    assert_eq!(*stats(&recorder).splits, [landed + 500]);
}

#[test]
fn undo_takes_back_all_that_a_brick_counted() {
    let mut recorder = position(Mode::Zen, &WELL.repeat(12), "IIOI");
    let mut earlier = Vec::new();
    for keys in [DOWN_THE_WELL, DOWN_THE_WELL, &[Tap(Hold), Tap(Left), Tap(Clockwise), Held(Right)]] {
        earlier.push(stats(&recorder));
        recorder.play(keys, 10);
    }
    let end = stats(&recorder);
    assert_eq!((end.holds, end.wasted_presses, end.perfect_clears, end.splits.len()), (1, 1, 1, 1));
    while let Some(before) = earlier.pop() {
        recorder.input(Input::Undo);
        assert_eq!(stats(&recorder), before);
    }
    assert_eq!(stats(&recorder), Stats::default());
}

#[test]
fn a_sprint_from_the_first_release_has_statistics_that_agree_with_its_result() {
    let file = include_bytes!("../samples/sprint.brickfall");
    let (summary, replay) = (replay::verify(file).unwrap().summary, Replay::decode(file).unwrap());
    let stats = Stats::of(&replay).unwrap();
    assert_eq!((stats.bricks, stats.keys), (101, summary.keys));
    assert_eq!((1..).zip(stats.clears).map(|(lines, count)| lines * count).sum::<u32>(), 40);
    assert_eq!((stats.splits.len(), stats.splits.last()), (4, Some(&44_597)));
    assert_eq!(stats.wasted_presses, Timeline::new(replay).unwrap().wasted_presses());
}
