use brickfall_engine::Action::{Clockwise, Left, Right};
use brickfall_engine::Key::{Held, Tap};
use brickfall_engine::coach::{Coach, Reason, review};
use brickfall_engine::replay::{Recorder, Replay, Timeline};
use brickfall_engine::{Clear, Input, Key, Mode, Options, RuleSet, Spin};

use crate::player::{self, Table};
use crate::position;

fn reasons(mut recorder: Recorder, keys: &[Key]) -> Vec<Reason> {
    recorder.play(keys, 1);
    review(player::finish(recorder)).unwrap().iter().map(|mistake| mistake.reason).collect()
}

#[test]
fn it_says_how_many_holes_were_covered() {
    assert_eq!(reasons(position(Mode::Classic, "xxxxx.xxxxx.", "OO"), &[]), [Reason::Holes(1)]);
    assert_eq!(reasons(position(Mode::Classic, "xxxxx..xxxx.", "IO"), &[]), [Reason::Holes(2)]);
}

#[test]
fn it_names_a_clear_that_was_passed_up() {
    let well = position(Mode::Classic, &"xxxxxxxxxxx. ".repeat(4), "IO");
    assert_eq!(reasons(well, &[Held(Left)]), [Reason::MissedClear(4)]);
}

#[test]
fn it_names_a_needless_well() {
    let flat = position(Mode::Classic, "", "IO");
    assert_eq!(reasons(flat, &[Tap(Clockwise), Held(Left), Tap(Right)]), [Reason::Well]);
}

#[test]
fn it_names_a_top_out() {
    let tower = position(Mode::Classic, &"xxxxxxx..... ".repeat(17), "OO");
    assert_eq!(reasons(tower, &[]), [Reason::NoRoom]);
}

#[test]
fn the_roof_of_a_t_spin_gets_no_blame_even_before_the_slot_has_its_other_side() {
    assert_eq!(reasons(position(Mode::Zen, "...iiii...", "ZLSOJT"), &[]), []);
}

#[test]
fn a_brick_that_was_taken_back_is_forgiven() {
    let blunder = || position(Mode::Zen, "xxx..xxxx. xxx..xxxx.", "IOOOOO");
    assert_eq!(reasons(blunder(), &[]), [Reason::Holes(4)]);
    let mut recorder = blunder();
    recorder.play(&[], 10);
    recorder.input(Input::Undo);
    assert_eq!(review(player::finish(recorder)).unwrap(), []);
}

#[test]
fn a_planted_blunder_comes_first_and_can_be_tried_again() {
    for &rule_set in RuleSet::ALL {
        let mut recorder = player::custom(Options::of(rule_set), 5);
        let coach = Coach::new(recorder.game().rules());
        recorder.follow(&coach, 12, 10);
        assert!(player::blunder(&mut recorder, 3, 10));
        recorder.follow(&coach, 8, 10);
        let replay = player::finish(recorder);

        let worst = review(replay.clone()).unwrap().remove(0);
        assert_eq!(worst.number, 13, "{rule_set:?}");
        let mut again = Recorder::resume(&replay, worst.at).unwrap();
        again.input(Input::ReleaseAll);
        assert_eq!(again.play(&worst.better.keys, 0).unwrap().brick, worst.better.brick);
        assert_eq!(again.game().summary().bricks, 13);
    }
}

/// In these games the look-ahead finds a way to mend the holes. In the first there are six.
#[test]
fn in_a_race_covered_holes_are_named_even_if_they_can_be_mended() {
    for (mode, seed, number) in [(Mode::Sprint, 165, 76), (Mode::Sprint, 193, 7), (Mode::Dig, 164, 6)] {
        let mut recorder = player::custom(mode.options(), seed);
        recorder.follow(&Coach::new(recorder.game().rules()).looking_ahead(0), number - 1, 1);
        assert!(player::blunder(&mut recorder, seed as usize * 7919, 1));
        let worst = review(player::finish(recorder)).unwrap().remove(0);
        assert!(worst.number == number && matches!(worst.reason, Reason::Holes(_)), "{mode:?} {seed}: {worst:?}");
    }
}

#[test]
fn a_roof_for_a_t_spin_is_a_covered_hole_only_where_points_win_nothing() {
    let roof = |mode| {
        let mut recorder = position(mode, "...iiii...", "ZLSOJT");
        recorder.advance(recorder.game().rules().countdown());
        reasons(recorder, &[])
    };
    assert_eq!((roof(Mode::Ultra), roof(Mode::Sprint)), (vec![], vec![Reason::Holes(1)]));
}

/// Checks that a stored game gets no blame, and returns its clears with the height that each left.
fn blameless(file: &[u8]) -> Vec<(Clear, u32)> {
    let replay = Replay::decode(file).unwrap();
    assert_eq!(review(replay.clone()).unwrap(), []);
    let placed = Timeline::new(replay).unwrap().placed().to_vec();
    placed.iter().map(|placed| (placed.lock.clear, placed.height)).filter(|(clear, _)| clear.lines() > 0).collect()
}

/// It stacks nine columns eight rows high before it clears anything.
#[test]
fn a_quad_well_gets_no_blame() {
    let clears = blameless(include_bytes!("../samples/quad-well.brickfall"));
    assert!(clears.len() >= 2 && clears[0].1 >= 4 && clears.iter().all(|(clear, _)| clear.lines() == 4));
}

/// The TKI opening, whose roof is laid four bricks before the T comes.
#[test]
fn a_t_spin_double_set_up_gets_no_blame() {
    let clears = blameless(include_bytes!("../samples/t-spin-double.brickfall"));
    assert_eq!((clears[0].0.spin, clears[0].0.lines()), (Spin::Full, 2));
}
