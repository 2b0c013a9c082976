//! T-spins.

use brickfall_engine::{Options, Spin};

use crate::play::{CLASSIC, MODERN, Play};

/// The spin, the lines and the points of a T that is played by `keys` and then hard-dropped.
fn clear(options: Options, keys: &str, wall: &str) -> (Spin, u32, u64) {
    let sky = format!("{} ", ".".repeat(wall.split_whitespace().next().unwrap().len())).repeat(4);
    let clear = Play::on(options, "t", &(sky + wall)).keys(keys).keys("drop").last_lock().clear;
    (clear.spin, clear.lines(), clear.points)
}

const SLOT: &str = "
    ##....
    #...##
    ##.###";

#[test]
fn three_corners_with_both_in_front_are_a_t_spin() {
    assert_eq!(clear(MODERN, "cw land cw", SLOT), (Spin::Full, 2, 1200));
    assert_eq!(clear(MODERN, "cw land cw", "##.... #...#. ##.###"), (Spin::Full, 1, 800));
    assert_eq!(clear(MODERN, "cw land cw", "##.... #...#. ##.##."), (Spin::Full, 0, 400));
}

#[test]
fn two_corners_are_no_spin() {
    assert_eq!(clear(MODERN, "cw land cw", "#..... #...## ##.###"), (Spin::None, 2, 300));
}

#[test]
fn with_a_front_corner_open_it_is_a_mini_and_the_side_counts_as_filled() {
    assert_eq!(clear(MODERN, "land cw", ".###"), (Spin::Mini, 1, 200));
    assert_eq!(clear(MODERN, "land cw", ".##."), (Spin::Mini, 0, 100));
}

#[test]
fn falling_into_the_same_place_is_no_spin() {
    assert_eq!(clear(MODERN, "cw left", ".###"), (Spin::None, 1, 100));
    assert_eq!(clear(MODERN, "cw left land", ".###"), (Spin::None, 1, 100));
}

#[test]
fn a_shift_after_the_turn_cancels_the_spin_unless_it_is_blocked() {
    let wall = "
        #.....
        ......
        #.##..";
    assert_eq!(clear(MODERN, "cw left land ccw", wall).0, Spin::Mini);
    assert_eq!(clear(MODERN, "cw left land ccw left", wall).0, Spin::Mini);
    assert_eq!(clear(MODERN, "cw left land ccw right left", wall).0, Spin::None);
}

#[test]
fn the_last_kick_makes_a_full_t_spin_though_a_front_corner_is_open() {
    let wall = "
        ......
        ......
        ##....
        #.....
        #.####
        #..###
        #..###";
    let mut play = Play::on(MODERN, "t", wall);
    play.keys("right land left cw").shows(
        "
        ##....
        #.....
        #T####
        #TT###
        #T.###",
    );
    let clear = play.keys("drop").last_lock().clear;
    assert_eq!((clear.spin, clear.lines(), clear.points), (Spin::Full, 2, 1200));
}

#[test]
fn a_t_spin_triple_pays_1600() {
    let wall = "
        ##....
        #.....
        #.####
        #..###
        #.####";
    assert_eq!(clear(MODERN, "right land left cw", wall), (Spin::Full, 3, 1600));
}

#[test]
fn a_spin_that_locks_by_itself_counts_too() {
    let mut play = Play::on(MODERN, "t", &format!("...... {SLOT}"));
    assert_eq!(play.keys("cw land cw").wait(500).last_lock().clear.spin, Spin::Full);
}

#[test]
fn classic_has_no_spins() {
    assert_eq!(clear(CLASSIC, "cw land cw", SLOT), (Spin::None, 2, 300));
}
