use brickfall_engine::coach::{Coach, Situation};
use brickfall_engine::{Game, Lock, Mode, Options, RuleSet, Rules, Shape, Spin};

use crate::player::{INSTANT, Table};
use crate::position;

/// What the coach does with its next brick.
fn advised(mode: Mode, picture: &str, queue: &str) -> Lock {
    let mut recorder = position(mode, picture, queue);
    let best = recorder.ask(&Coach::new(recorder.game().rules()), 1).remove(0);
    recorder.play(&best.keys, 0).unwrap()
}

#[test]
fn it_holds_to_take_a_quad() {
    let lock = advised(Mode::Zen, &"xxxxxxxxx. ".repeat(9), "SIZSZS");
    assert_eq!((lock.brick.shape, lock.clear.lines()), (Shape::I, 4));
}

#[test]
fn it_takes_a_t_spin_double() {
    let clear = advised(Mode::Zen, "xx...xxxxx x...xxxxxx xx.xxxxxxx", "TSZSZS").clear;
    assert_eq!((clear.spin, clear.lines()), (Spin::Full, 2));
}

#[test]
fn it_tucks_a_brick_under_a_ledge_without_kicks() {
    let lock = advised(Mode::Classic, "xx....xxxxxx ......xxxxxx ......xxxxxx", "OO");
    assert!(lock.tucked && lock.brick.cells().any(|cell| cell == (0, 0)));
}

#[test]
fn it_lasts_and_clears_under_every_rule_set() {
    for &rule_set in RuleSet::ALL {
        let mut game = Game::new(Rules::new(Options::of(rule_set)).unwrap(), INSTANT, 99);
        game.follow(&Coach::new(game.rules()), 150, 0);
        assert_eq!((game.summary().bricks, game.ending()), (150, None), "{rule_set:?}");
    }
}

#[test]
fn it_digs_to_the_goal() {
    let mut game = Game::new(Mode::Dig.into(), INSTANT, 99);
    game.follow(&Coach::new(game.rules()), 100, 0);
    assert!(game.summary().reached_goal());
}

#[test]
fn it_cannot_see_past_the_queue() {
    let seen = |queue| Situation::of(position(Mode::Classic, "", queue).game());
    assert_eq!(seen("TSIIII"), seen("TSZZZZ"));
    assert_ne!(seen("TSIIII"), seen("TIIIII"));
}
