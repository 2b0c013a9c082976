use brickfall_engine::Action::{Clockwise, Left, Right};
use brickfall_engine::Key::{Held, Tap};
use brickfall_engine::coach::{Coach, Reason, review};
use brickfall_engine::replay::Recorder;
use brickfall_engine::versus::Arrival;
use brickfall_engine::{Input, Key, Millis, Mode};

use crate::player::{self, Table};
use crate::position;

const INTO_THE_WELL: &[Key] = &[Tap(Clockwise), Held(Right)];

fn well(rows: usize) -> String {
    "xxxxxxxxx. ".repeat(rows)
}

/// A game whose first brick enters just as an attack of `rows` arrives.
fn attacked(mode: Mode, picture: &str, queue: &str, rows: u8) -> Recorder {
    let mut recorder = position(mode, picture, queue);
    recorder.advance(recorder.game().rules().countdown() - 1);
    recorder.input(Input::Attack(Arrival::new(1, 1, rows)));
    recorder.advance(recorder.game().now() + 1);
    recorder
}

fn reasons(mut recorder: Recorder, thinking: Millis, keys: &[Key]) -> Vec<Reason> {
    recorder.advance(recorder.game().now() + thinking);
    recorder.play(keys, 1);
    review(player::finish(recorder)).unwrap().iter().map(|mistake| mistake.reason).collect()
}

#[test]
fn a_quad_may_be_put_off_only_while_no_garbage_enters() {
    let put_off = |rows, thinking| reasons(attacked(Mode::Versus, &well(5), "IOOOOO", rows), thinking, &[Held(Left)]);
    assert_eq!(put_off(6, 600), [Reason::MissedCancel(4)]);
    assert_eq!((put_off(0, 600), put_off(6, 100)), (vec![], vec![]));
}

#[test]
fn a_solo_game_is_reviewed_without_regard_to_attacks() {
    assert_eq!(reasons(attacked(Mode::Ultra, &well(5), "IOOOOO", 6), 600, &[Held(Left)]), []);
}

#[test]
fn it_names_an_attack_that_was_passed_up_on_a_high_stack() {
    assert_eq!(reasons(attacked(Mode::Versus, &well(15), "IOOOOO", 0), 0, &[Held(Left)]), [Reason::MissedAttack(4)]);
}

#[test]
fn it_sees_that_garbage_leaves_no_room_unless_the_brick_clears() {
    let high = || attacked(Mode::Versus, &format!("xxxxxxxx.. {}", "x.xxxxxxxx ".repeat(13)), "OSZSZS", 8);
    assert_eq!(reasons(high(), 600, &[Held(Left)]), [Reason::NoRoom]);

    let mut recorder = high();
    recorder.advance(recorder.game().now() + 600);
    let best = recorder.ask(&Coach::new(recorder.game().rules()), 1).remove(0);
    assert_eq!(recorder.play(&best.keys, 0).unwrap().exchange.entered, 0);
}

/// After two quads, an attack of `rows` arrives, and the player takes a single in place of a third.
fn single_after_quads(rows: u8) -> Vec<Reason> {
    let mut recorder = attacked(Mode::Versus, &format!("xxxxxx.... {}", well(12)), "IIIOOOOO", 0);
    assert_eq!([(); 2].map(|()| recorder.play(INTO_THE_WELL, 1).unwrap().clear.lines()), [4, 4]);
    recorder.input(Input::Attack(Arrival::new(1, 2, rows)));
    reasons(recorder, 0, &[Held(Right)])
}

#[test]
fn it_names_a_small_clear_that_ends_back_to_back() {
    assert_eq!(single_after_quads(0), [Reason::BrokeChain]);
}

#[test]
fn a_clear_that_answers_an_attack_in_mid_fall_gets_no_blame() {
    assert_eq!(single_after_quads(3), []);
}
