//! The `bricks` rule set.

use brickfall_engine::{Action, Ending, Frame, Handling, Input, Shape};

use crate::play::{BRICKS, Play, dealt, start, thirty_rows, with};

const EMPTY: &str = "
    ......
    ......
    ......
    ......";

#[test]
fn the_wall_is_ten_by_twenty_with_one_next_and_no_hold() {
    let mut play = Play::new(BRICKS, "uz");
    let frame = Frame::of(&play.game, false);
    assert_eq!((frame.columns, frame.rows), (10, 20));
    assert_eq!(play.game.queue(), [Shape::Z]);
    assert_eq!(play.keys("hold").shape(), Shape::U);
}

#[test]
fn there_are_eight_bricks() {
    for (letter, picture) in [
        ("z", "..ZZ.. ...ZZ."),
        ("l", "..LLL. ..L..."),
        ("o", "..OO.. ..OO.."),
        ("s", "...SS. ..SS.."),
        ("i", "...... .IIII."),
        ("j", "..JJJ. ....J."),
        ("t", "...T.. ..TTT."),
        ("u", "..U.U. ..UUU."),
    ] {
        Play::on(BRICKS, letter, EMPTY).keys("land").shows(picture);
    }
}

#[test]
fn all_eight_are_equally_likely() {
    let bricks = dealt(BRICKS, 5, 8000);
    for &shape in Shape::ALL {
        let count = bricks.iter().filter(|&&brick| brick == shape).count();
        assert!((880..=1120).contains(&count), "{shape:?} came {count} times in 8000");
    }
}

/// The brick `100 111` with its lower-left corner in column 3 of the fifth row from the top.
fn worked_example() -> Play {
    with(Play::on(BRICKS, "j", &"....... ".repeat(5)), |play| {
        play.keys("cw cw right land");
    })
}

#[test]
fn a_position_is_the_lower_left_corner() {
    let downward: Vec<_> = worked_example().cells().into_iter().map(|(x, y)| (x, 4 - y)).collect();
    assert_eq!(downward, [(3, 4), (3, 3), (4, 4), (5, 4)]);
}

#[test]
fn a_turn_is_a_transpose_that_keeps_the_corner() {
    worked_example().keys("cw").shows(
        "
        ...JJ..
        ...J...
        ...J...",
    );
    worked_example().keys("ccw").shows(
        "
        ....J..
        ....J..
        ...JJ..",
    );
}

#[test]
fn the_i_turns_with_its_empty_rows() {
    Play::on(BRICKS, "i", EMPTY).keys("down down cw").shows(
        "
        ..I...
        ..I...
        ..I...
        ..I...",
    );
}

#[test]
fn there_are_no_kicks_and_no_half_turn() {
    let against_the_side = "
        ....T.
        ....TT
        ....T.";
    let mut play = Play::on(BRICKS, "t", EMPTY);
    play.keys("cw land right right").shows(against_the_side);
    play.keys("cw").shows(against_the_side).keys("ccw").shows(against_the_side).keys("half").shows(against_the_side);
}

#[test]
fn a_brick_enters_centred_rounding_right_with_its_lowest_row_on_the_top_row() {
    assert_eq!(Play::new(BRICKS, "t").cells(), [(4, 19), (5, 19), (5, 20), (6, 19)]);
    assert_eq!(Play::new(BRICKS, "o").cells(), [(4, 19), (4, 20), (5, 19), (5, 20)]);
    assert_eq!(Play::new(BRICKS, "i").cells(), [(3, 19), (4, 19), (5, 19), (6, 19)]);
}

#[test]
fn cells_that_lock_above_the_wall_are_lost_and_only_no_room_ends_the_game() {
    let wall = "
        ......
        #.#...
        #.#...
        #.#...";
    let mut play = Play::on(BRICKS, "ooo", wall);
    play.keys("left left drop").has_stack(
        "
        ##....
        #.#...
        #.#...
        #.#...",
    );
    assert_eq!(play.game.ending(), None);
    assert_eq!(play.keys("drop").game.ending(), Some(Ending::TopOut));
}

#[test]
fn the_level_is_the_score_over_8000_and_at_least_one() {
    let level = |score| Play::from(BRICKS, &with(start("", ""), |start| start.score = score)).game.summary().level;
    assert_eq!([0, 7999, 8000, 15_999, 16_000, 24_000].map(level), [1, 1, 1, 1, 2, 3]);
}

#[test]
fn a_row_takes_3000_ms_over_12_plus_5_a_level() {
    for level in 1..=30 {
        let row = 3000.0 / (12.0 + 5.0 * f64::from(level - 1));
        assert!((thirty_rows(BRICKS, level) - 30.0 * row).abs() < 1.1, "level {level}");
    }
}

#[test]
fn drops_pay_nothing() {
    assert_eq!(Play::new(BRICKS, "o").keys("down down drop").score(), 0);
}

#[test]
fn soft_drop_is_sixty_rows_a_second_whatever_the_handling() {
    for handling in [Handling::RELAXED, Handling::FAST] {
        let mut play = Play::new(BRICKS, "o");
        play.input(Input::Handling(handling)).press(Action::SoftDrop);
        assert_eq!(play.bottom() - play.wait(250).bottom(), 15);
    }
}

#[test]
fn soft_drop_locks_a_resting_brick_at_its_next_step_and_does_not_carry_over() {
    let mut play = Play::on(BRICKS, "oo", EMPTY);
    assert_eq!(play.press(Action::SoftDrop).until(49).bottom(), 0);
    assert_eq!(play.until(50).game.summary().bricks, 1);
    assert_eq!(play.until(299).bottom(), 3, "the key is still down");
    assert_eq!(play.release(Action::SoftDrop).press(Action::SoftDrop).bottom(), 2);
}
