//! When a resting brick locks.

use brickfall_engine::{Action, Input, Millis, Options, Shape};

use crate::play::{BRICKS, CLASSIC, MODERN, Play, with};

/// A game whose first brick came to rest at time zero.
fn resting(options: Options, level: u8) -> Play {
    with(Play::new(with(options, |options| options.level = level), "oz"), |play| {
        play.keys("land");
    })
}

fn delay(options: Options, level: u8) -> Millis {
    resting(options, level).first_lock_time()
}

#[test]
fn classic_waits_a_row_of_fall_and_at_least_200_ms() {
    assert_eq!([1, 2, 10, 30].map(|level| delay(CLASSIC, level)), [800, 680, 200, 200]);
}

#[test]
fn bricks_waits_a_row_of_fall() {
    assert_eq!([1, 2].map(|level| delay(BRICKS, level)), [250, 177]);
}

#[test]
fn modern_waits_500_ms_at_any_level_and_under_soft_drop() {
    assert_eq!([1, 10, 20].map(|level| delay(MODERN, level)), [500; 3]);
    assert_eq!(resting(MODERN, 1).press(Action::SoftDrop).first_lock_time(), 500);
}

#[test]
fn a_move_or_a_turn_restarts_the_delay_in_modern_alone() {
    for key in ["left", "cw"] {
        let locks = [CLASSIC, BRICKS, MODERN].map(|options| resting(options, 1).wait(100).keys(key).first_lock_time());
        assert_eq!(locks, [800, 250, 100 + 500]);
    }
}

#[test]
fn a_blocked_move_restarts_nothing() {
    assert_eq!(resting(MODERN, 1).keys("left left left left").wait(400).keys("left").first_lock_time(), 500);
}

const LEDGE: &str = "
    ......
    ......
    ......
    ..#...";

#[test]
fn falling_restarts_the_delay() {
    let locks = [CLASSIC, BRICKS]
        .map(|options| Play::on(options, "o", LEDGE).keys("land").wait(100).keys("right down").first_lock_time());
    assert_eq!(locks, [100 + 800, 100 + 250]);
}

#[test]
fn stepping_off_a_ledge_and_back_restarts_nothing_in_classic() {
    assert_eq!(Play::on(CLASSIC, "o", LEDGE).keys("land").wait(700).keys("right left").first_lock_time(), 800);
}

#[test]
fn a_brick_that_is_turned_and_shifted_without_end_locks_at_the_fifteenth_move() {
    let mut play = resting(MODERN, 1);
    for key in ["left", "cw", "right", "ccw"].into_iter().cycle().take(40) {
        play.wait(400).keys(key);
    }
    assert_eq!(play.first_lock_time(), 15 * 400);
}

#[test]
fn floor_kicks_cannot_keep_a_brick_alive() {
    for letter in ["i", "t", "s", "l"] {
        let mut play = Play::new(MODERN, letter);
        for key in ["cw", "ccw", "half"].into_iter().cycle().take(15) {
            play.keys("land").wait(400).keys(key);
        }
        assert_eq!(play.keys("land").game.summary().bricks, 1, "{letter}");
    }
}

#[test]
fn a_new_lowest_row_gives_the_moves_back() {
    let mut play = Play::on(MODERN, "o", LEDGE);
    play.keys("land").keys(&"cw ".repeat(13)).keys("right down").keys(&"cw ".repeat(14));
    assert_eq!(play.game.summary().bricks, 0);
    assert_eq!(play.keys("cw").game.summary().bricks, 0, "a brick lasts a millisecond");
    assert_eq!(play.first_lock_time(), 1);
}

#[test]
fn moves_in_the_air_count_too() {
    let mut play = Play::on(MODERN, "o", "...... ...... ...... #.....");
    play.keys("down down").wait(100).keys(&"cw ".repeat(13)).keys("left left");
    assert_eq!(play.first_lock_time(), 100);
}

#[test]
fn a_hard_drop_locks_at_once_and_the_next_brick_follows_without_delay() {
    for options in [CLASSIC, BRICKS, MODERN] {
        let mut play = Play::on(options, "iz", ".... .... .... ....");
        assert_eq!(play.keys("drop").shape(), Shape::Z);
        assert_eq!((play.game.now(), play.game.summary().lines), (0, 1));
    }
}

#[test]
fn a_held_hard_drop_drops_one_brick() {
    let mut play = Play::new(MODERN, "");
    play.press(Action::HardDrop).wait(600).input(Input::Press(Action::HardDrop));
    assert_eq!(play.game.summary().bricks, 1);
}
