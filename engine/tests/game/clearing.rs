//! Which rows go, and what they pay, under every rule set.

use brickfall_engine::{Block, Clear, Options, Shape};

use crate::play::{BRICKS, CLASSIC, MODERN, Play, sized, start, with};

/// Stands an I in the left column.
const I_IN_THE_WELL: &str = "cw left left drop";

#[test]
fn a_row_between_two_full_rows_stays() {
    let wall = "
        ....
        ....
        ....
        ....
        .#..
        .###
        .#.#
        .###";
    for options in [CLASSIC, BRICKS, MODERN] {
        let mut play = Play::on(options, "i", wall);
        play.keys(I_IN_THE_WELL).has_stack(
            "
            ##..
            ##.#",
        );
        assert_eq!(play.last_lock().clear.rows, 0b101);
    }
}

#[test]
fn three_adjacent_rows_go_together_and_the_rest_keeps_its_colours() {
    let wall = "
        ....
        ....
        ....
        ....
        ..#.
        .###
        .###
        .###
        ##.#";
    for options in [CLASSIC, BRICKS, MODERN] {
        let mut play = Play::on(options, "i", wall);
        play.keys(I_IN_THE_WELL).has_stack(
            "
            #.#.
            ##.#",
        );
        assert_eq!(play.game.wall().get(0, 1), Some(Block::Brick(Shape::I)));
        assert_eq!(play.game.wall().get(2, 1), Some(Block::Garbage));
        assert_eq!(play.game.summary().lines, 3);
    }
}

#[test]
fn a_full_top_row_goes() {
    let under = "
        .#####
        .#####
        .#####";
    for options in [CLASSIC, BRICKS, MODERN] {
        Play::on(options, "ii", &format!("#....# {under}")).keys("drop").has_stack(under);
    }
}

/// A wall whose left column is a well through `lines` rows, over a row that stays.
fn well(lines: usize) -> String {
    format!("{} {} ##.#", ".... ".repeat(6), ".### ".repeat(lines))
}

fn points(options: Options, level: u8) -> [u64; 4] {
    [1, 2, 3, 4].map(|lines| {
        let mut play = Play::on(with(options, |options| options.level = level), "i", &well(lines));
        let before = play.keys("cw left left land").score();
        play.keys("drop").score() - before
    })
}

#[test]
fn one_to_four_rows_pay_100_300_500_and_800() {
    for options in [CLASSIC, BRICKS, MODERN] {
        assert_eq!(points(options, 1), [100, 300, 500, 800]);
    }
}

#[test]
fn the_level_multiplies_that_except_in_bricks() {
    assert_eq!(points(CLASSIC, 3), [300, 900, 1500, 2400]);
    assert_eq!(points(MODERN, 3), [300, 900, 1500, 2400]);
    assert_eq!(points(BRICKS, 3), [100, 300, 500, 800]);
}

#[test]
fn a_clear_is_paid_at_the_level_held_before_it() {
    for options in [CLASSIC, with(MODERN, |options| options.rising = true)] {
        let mut play = Play::from(sized(options, &well(4)), &with(start("i", &well(4)), |start| start.lines = 9));
        assert_eq!(play.keys(I_IN_THE_WELL).last_lock().clear.points, 800);
        assert_eq!(play.game.summary().level, 2);
    }
}

fn two_quads(options: Options, wall: &str) -> [Clear; 2] {
    let mut play = Play::on(options, "ii", wall);
    [(); 2].map(|()| play.keys(I_IN_THE_WELL).last_lock().clear)
}

#[test]
fn a_second_quad_is_back_to_back_and_a_combo_in_modern() {
    let clears = two_quads(MODERN, &well(8)).map(|clear| (clear.back_to_back, clear.combo, clear.points));
    assert_eq!(clears, [(false, 0, 800), (true, 1, 1200 + 50)]);
}

#[test]
fn emptying_the_wall_is_a_perfect_clear_in_modern_alone() {
    let wall = well(8).replace("##.#", "");
    let clears = |options| two_quads(options, &wall).map(|clear| (clear.perfect, clear.points));
    assert_eq!(clears(MODERN), [(false, 800), (true, 1200 + 50 + 3200)]);
    assert_eq!(clears(CLASSIC), [(false, 800); 2]);
    assert_eq!(clears(BRICKS), [(false, 800); 2]);
}

#[test]
fn a_lock_that_clears_nothing_ends_the_combo_but_not_back_to_back() {
    let mut play = Play::on(MODERN, "ioi", &well(8));
    let clear = play.keys(I_IN_THE_WELL).keys("right drop").keys(I_IN_THE_WELL).last_lock().clear;
    assert_eq!((clear.back_to_back, clear.combo, clear.points), (true, 0, 1200));
}
