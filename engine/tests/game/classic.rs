//! The `classic` rule set.

use brickfall_engine::{Action, Ending, Event, Facing, Frame, Rules, Shape};

use crate::play::{CLASSIC, Play, dealt, shapes, start, thirty_rows, with};

#[test]
fn the_wall_is_twelve_by_twenty_with_one_next_and_no_hold() {
    let mut play = Play::new(CLASSIC, "tz");
    let frame = Frame::of(&play.game, false);
    assert_eq!((frame.columns, frame.rows, frame.rows_above), (12, 20, 0));
    assert_eq!(play.game.queue(), [Shape::Z]);
    assert_eq!(play.keys("hold").shape(), Shape::T);
    assert_eq!(play.game.held(), None);
}

#[test]
fn the_masks_are_the_standard_states() {
    let rules = Rules::new(CLASSIC).unwrap();
    let masks = |shape| Facing::ALL.map(|facing| rules.brick(shape, facing, 0, 0).unwrap().mask.bits());
    assert_eq!(masks(Shape::Z), [0xC600, 0x2640, 0x0C60, 0x4C80]);
    assert_eq!(masks(Shape::S), [0x6C00, 0x4620, 0x06C0, 0x8C40]);
    assert_eq!(masks(Shape::T), [0x4E00, 0x4640, 0x0E40, 0x4C40]);
    assert_eq!(masks(Shape::J), [0x8E00, 0x6440, 0x0E20, 0x44C0]);
    assert_eq!(masks(Shape::L), [0x2E00, 0x4460, 0x0E80, 0xC440]);
    assert_eq!(masks(Shape::I), [0x0F00, 0x2222, 0x00F0, 0x4444]);
    assert_eq!(masks(Shape::O), [0x6600; 4]);
}

#[test]
fn a_turn_steps_to_the_next_mask_and_there_is_no_half_turn() {
    let mut play = Play::new(CLASSIC, "z");
    let masks = ["half", "cw", "cw", "ccw", "ccw", "ccw"].map(|key| play.keys(key).game.falling().unwrap().mask.bits());
    assert_eq!(masks, [0xC600, 0x2640, 0x0C60, 0x2640, 0xC600, 0x4C80]);
}

#[test]
fn a_new_brick_is_wholly_visible_and_centred_rounding_left() {
    assert_eq!(Play::new(CLASSIC, "z").cells(), [(4, 19), (5, 18), (5, 19), (6, 18)]);
    assert_eq!(Play::new(CLASSIC, "o").cells(), [(5, 18), (5, 19), (6, 18), (6, 19)]);
    assert_eq!(Play::new(CLASSIC, "i").cells(), [(4, 19), (5, 19), (6, 19), (7, 19)]);
}

#[test]
fn the_sides_the_floor_and_the_stack_stop_a_move() {
    let wall = "
        .......
        .......
        .......
        ......#";
    Play::on(CLASSIC, "z", wall)
        .keys("left left left left land")
        .shows(
            "
        ZZ.....
        .ZZ...#",
        )
        .keys("right right right right right")
        .shows(
            "
        ...ZZ..
        ....ZZ#",
        );
}

#[test]
fn a_turn_without_room_is_refused_and_not_kicked() {
    let against_the_side = "
        T....
        TT...
        T....
        .....";
    Play::on(CLASSIC, "t", against_the_side)
        .keys("cw left left")
        .shows(against_the_side)
        .keys("cw")
        .shows(against_the_side);
}

#[test]
fn each_brick_is_equally_likely_whatever_came_before() {
    let bricks = dealt(CLASSIC, 5, 7000);
    for shape in shapes("ijlostz") {
        let count = bricks.iter().filter(|&&brick| brick == shape).count();
        assert!((880..=1120).contains(&count), "{shape:?} came {count} times in 7000");
    }
    let repeats = bricks.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!((880..=1120).contains(&repeats), "{repeats} repeats in 7000");
}

#[test]
fn soft_drop_pays_one_a_row_and_hard_drop_two_at_any_level() {
    let mut play = Play::new(with(CLASSIC, |options| options.level = 3), "oo");
    assert_eq!(play.wait(600).score(), 0, "gravity pays nothing");
    assert_eq!(play.press(Action::SoftDrop).wait(120).release(Action::SoftDrop).bottom(), 13);
    assert_eq!(play.score(), 4);
    assert_eq!(play.keys("drop").score(), 4 + 2 * 13);
}

#[test]
fn the_level_rises_every_ten_lines() {
    for (lines, level) in [(8, 1), (9, 2), (18, 2), (19, 3)] {
        let mut play = Play::from(CLASSIC, &with(start("i", "####....####"), |start| start.lines = lines));
        assert_eq!(play.keys("drop").game.summary().level, level);
        assert_eq!(play.times_of(Event::Level(level)).len(), usize::from(lines % 10 == 9));
    }
}

#[test]
fn a_row_takes_800_ms_and_15_percent_less_each_level_down_to_30() {
    for level in 1..=30 {
        let row = (800.0 * 0.85_f64.powi(i32::from(level) - 1)).max(30.0);
        assert!((thirty_rows(CLASSIC, level) - 30.0 * row).abs() < 1.1, "level {level}");
    }
}

#[test]
fn the_game_ends_when_a_new_brick_has_no_room() {
    let mut play = Play::new(CLASSIC, &"o".repeat(11));
    assert_eq!(play.keys(&"drop ".repeat(9)).game.ending(), None);
    assert_eq!(play.keys("drop").game.ending(), Some(Ending::TopOut));

    let summary = play.game.summary();
    assert_eq!(play.keys("left drop").wait(5000).game.summary(), summary, "nothing happens after the end");
    assert_eq!(play.game.next_due(), None);
}
