//! The `modern` rule set. `conformance.rs` has the kick tables in full.

use std::collections::HashSet;

use brickfall_engine::{Cell, Ending, Facing, Frame, Kicks, Shape};

use crate::play::{MODERN, Play, dealt, shapes, start, thirty_rows, with};

const EMPTY: &str = "
    ......
    ......
    ......
    ......";

#[test]
fn a_brick_starts_in_row_20_and_drops_a_row_at_once() {
    assert_eq!(Play::new(MODERN, "i").cells(), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    assert_eq!(Play::new(MODERN, "o").cells(), [(4, 19), (4, 20), (5, 19), (5, 20)]);
    assert_eq!(Play::new(MODERN, "t").cells(), [(3, 19), (4, 19), (4, 20), (5, 19)]);
    assert_eq!(Play::new(MODERN, "j").cells(), [(3, 19), (3, 20), (4, 19), (5, 19)]);
    assert_eq!(Play::new(MODERN, "l").cells(), [(3, 19), (4, 19), (5, 19), (5, 20)]);
    assert_eq!(Play::new(MODERN, "s").cells(), [(3, 19), (4, 19), (4, 20), (5, 20)]);
    assert_eq!(Play::new(MODERN, "z").cells(), [(3, 20), (4, 19), (4, 20), (5, 19)]);
}

#[test]
fn without_room_to_drop_it_stays_above_the_wall_where_it_is_drawn() {
    let wall = "
        ...#...
        ...#...
        ...#...
        ...#...";
    let mut play = Play::on(MODERN, "o", wall);
    play.shows(&format!("..OO... ..OO... {wall}"));
    let frame = Frame::of(&play.game, false);
    assert_eq!(frame.rows_above, 2);
    assert_eq!(frame.cells[..2 * 7].iter().filter(|&&cell| cell == Cell::Falling(Shape::O)).count(), 4);
}

#[test]
fn every_seven_bricks_are_one_of_each() {
    let bricks = dealt(MODERN, 9, 700);
    assert!(bricks.chunks(7).all(|bag| shapes("ijlostz").iter().all(|shape| bag.contains(shape))));
    assert!(bricks.chunks(7).collect::<HashSet<_>>().len() > 90, "the bags are shuffled anew");
}

#[test]
fn each_brick_is_as_likely_at_each_place_in_the_bag() {
    let mut counts = [[0; 7]; 7];
    for (place, shape) in (0..3500).flat_map(|seed| dealt(MODERN, seed, 7).into_iter().enumerate()) {
        counts[place][shape as usize] += 1;
    }
    assert!(counts.as_flattened().iter().all(|count| (420..=580).contains(count)), "{counts:?}");
}

#[test]
fn five_bricks_are_shown_and_come_in_that_order() {
    let mut play = Play::new(MODERN, "");
    let shown = play.game.queue().to_vec();
    assert_eq!([(); 5].map(|()| play.keys("drop").shape()), *shown);
}

#[test]
fn hold_takes_the_next_brick_then_swaps_and_works_once_a_lock() {
    let mut play = Play::new(MODERN, "tzo");
    let fresh = play.game.falling();
    assert_eq!((play.keys("cw left down hold").shape(), play.game.held()), (Shape::Z, Some(Shape::T)));
    assert_eq!(play.keys("hold").shape(), Shape::Z);
    assert_eq!(play.keys("drop hold").game.falling(), fresh, "it comes back unturned, at the top");
    assert_eq!(play.game.held(), Some(Shape::O));
}

#[test]
fn a_turn_at_the_side_kicks_away_from_it() {
    Play::on(MODERN, "t", EMPTY)
        .keys("cw left left land")
        .shows(
            "
        T.....
        TT....
        T.....",
        )
        .keys("cw")
        .shows(
            "
        TTT...
        .T....",
        );
}

#[test]
fn the_o_turns_in_place() {
    let mut play = Play::on(MODERN, "o", "...... ...... ##..#. ##..#.");
    for key in ["land", "cw", "half", "ccw"] {
        play.keys(key).shows("##OO#. ##OO#.");
    }
}

#[test]
fn srs_plus_is_the_default_and_srs_has_no_half_turn() {
    let facing = |options| Play::new(options, "t").keys("half").game.falling().unwrap().facing;
    assert_eq!(facing(MODERN), Facing::Down);
    assert_eq!(facing(with(MODERN, |options| options.kicks = Kicks::Srs)), Facing::Up);
}

#[test]
fn drops_pay_one_and_two_a_row_without_the_level() {
    assert_eq!(Play::new(with(MODERN, |options| options.level = 5), "o").keys("down down drop").score(), 2 + 2 * 17);
}

#[test]
fn gravity_follows_the_curve_and_is_instant_from_level_19() {
    for level in 1..=18 {
        let row = 1000.0 * (0.8 - 0.007 * f64::from(level - 1)).powi(i32::from(level) - 1);
        assert!((thirty_rows(MODERN, level) - 30.0 * row).abs() < 1.1, "level {level}");
    }
    for level in [19, 30] {
        assert_eq!(Play::new(with(MODERN, |options| options.level = level), "o").bottom(), 0);
    }
}

#[test]
fn from_level_n_the_first_rise_needs_ten_n_lines() {
    let options = with(MODERN, |options| (options.level, options.rising) = (5, true));
    let level = |lines| Play::from(options, &with(start("", ""), |start| start.lines = lines)).game.summary().level;
    assert_eq!([0, 49, 50, 60].map(level), [5, 5, 6, 7]);
}

#[test]
fn a_brick_that_locks_partly_above_the_wall_stays_there_and_blocks_the_next() {
    let wall = "
        ......
        .#....
        .#....
        .#....";
    let mut play = Play::on(MODERN, "oot", wall);
    play.keys("left left drop").has_stack(
        "
        ##....
        ##....
        .#....
        .#....
        .#....",
    );
    assert_eq!(play.game.ending(), None, "the O has room");
    assert_eq!(play.keys("hold").game.ending(), Some(Ending::TopOut), "the T has none");
}

#[test]
fn a_brick_that_locks_wholly_above_the_wall_ends_the_game_before_rows_clear() {
    let mut play = Play::on(MODERN, "i", "#... #... #... #...");
    assert_eq!(play.keys("drop").game.ending(), Some(Ending::TopOut));
    assert_eq!(play.game.summary().lines, 0);
}
