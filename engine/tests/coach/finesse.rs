use brickfall_engine::Action::{Clockwise, HalfTurn, Hold, Left, Right, SoftDrop};
use brickfall_engine::Key::{Held, Tap};
use brickfall_engine::coach::Situation;
use brickfall_engine::replay::{Header, Recorder, Timeline};
use brickfall_engine::{Frame, Game, Input, Key, Mode, Options, RuleSet, Rules, finesse};

use crate::player::{self, INSTANT, Table};
use crate::position;

fn fault(picture: &str, shape: &str, keys: &[Key]) -> Option<(u32, Vec<Key>)> {
    let mut recorder = position(Mode::Zen, picture, shape);
    let lock = recorder.play(keys, 0).unwrap();
    finesse::fault(recorder.game().rules(), &lock).map(|fault| (fault.wasted, fault.shortest))
}

#[test]
fn tapping_to_the_wall_wastes_all_but_one_press() {
    assert_eq!(fault("", "O", &[Tap(Left); 4]), Some((3, vec![Held(Left)])));
    assert_eq!(fault("", "O", &[Held(Left)]), None);
}

#[test]
fn turning_the_long_way_round_is_a_fault_and_soft_drop_is_not() {
    assert_eq!(fault("", "T", &[Tap(Clockwise); 3]).map(|(wasted, _)| wasted), Some(2));
    assert_eq!(fault("", "T", &[Tap(Clockwise), Held(SoftDrop)]), None);
}

#[test]
fn a_tuck_is_no_fault() {
    let keys = [Held(Right), Held(SoftDrop), Tap(Left), Held(Left)];
    assert_eq!(fault("xx........ .......... ..........", "O", &keys), None);
    assert_eq!(fault("", "O", &keys), Some((2, vec![Held(Left)])));
}

#[test]
fn fewer_presses_than_the_table_gives_is_no_fault() {
    assert_eq!(fault("", "T", &[Tap(HalfTurn)]), None);
}

#[test]
fn a_replay_adds_up_the_waste_of_keys_but_not_of_fingers() {
    let mut recorder = position(Mode::Zen, "", "OOO");
    recorder.play(&[Tap(Left); 4], 10);
    for _ in 0..4 {
        recorder.input(Input::Step(Right));
    }
    recorder.play(&[], 10);
    recorder.play(&[Tap(Left), Tap(Right)], 10);
    assert_eq!(Timeline::new(player::finish(recorder)).unwrap().wasted_presses(), 3 + 2);
}

/// What a drill does about a fault. Undo alone goes back to before the hold.
#[test]
fn undo_and_hold_bring_back_a_brick_that_came_in_by_hold() {
    // Among these are holds into an empty box, swaps, and swaps for the same shape.
    for seed in 500..540 {
        let mut recorder = Recorder::new(Header::new(Mode::Marathon, INSTANT, seed)).unwrap();
        recorder.input(Input::Unranked);
        for holds in [true, false, true, true, true] {
            if holds {
                recorder.press(Tap(Hold));
            }
            let entered = Frame::of(recorder.game(), true);
            let lock = recorder.play(&[Tap(Left), Tap(Right)], 0).unwrap();
            assert_eq!(lock.held, holds);

            recorder.input(Input::Undo);
            if lock.held {
                recorder.input(Input::Step(Hold));
            }
            assert_eq!(Frame::of(recorder.game(), true), entered, "seed {seed}");
            let again = recorder.play(&[], 0).unwrap();
            assert_eq!((again.brick, finesse::wasted(recorder.game().rules(), &again)), (lock.brick, Some(0)));
        }
    }
}

#[test]
fn the_shortest_keys_reach_their_place_without_fault_under_any_rules_and_wall() {
    for &rule_set in RuleSet::ALL {
        for (columns, rows, seed) in (0..30).map(|seed| ([4, 7, 40][seed % 3], [6, 20][seed % 2], seed as u64)) {
            let mut options = Options::of(rule_set);
            (options.columns, options.rows) = (columns, rows);
            let game = Game::new(Rules::new(options).unwrap(), INSTANT, seed);
            for placement in Situation::of(&game).unwrap().placements().iter().filter(|p| !p.uses_hold()) {
                let keys = finesse::shortest(game.rules(), placement.brick).unwrap();
                let lock = game.clone().play(&keys, 0).unwrap();
                assert!(lock.brick.cells().eq(placement.brick.cells()), "{options:?} {placement:?}");
                assert_eq!(finesse::fault(game.rules(), &lock), None);
            }
        }
    }
}
