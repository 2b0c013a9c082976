//! Held keys, and the order of inputs.

use brickfall_engine::Action::{Left, Right, SoftDrop};
use brickfall_engine::{Action, Event, Facing, Handling, Input, Mode, Shape};

use crate::play::{CLASSIC, MODERN, Play, shapes, with};

/// O bricks, which enter in column 4.
fn play(handling: Handling) -> Play {
    with(Play::new(MODERN, "ooo"), |play| {
        play.input(Input::Handling(handling));
    })
}

#[test]
fn a_press_shifts_at_once_then_after_the_delay_then_at_the_rate() {
    let shifts = |handling| play(handling).press(Left).wait(900).times_of(Event::Shift);
    assert_eq!(shifts(Handling::RELAXED), [0, 200, 250, 300]);
    assert_eq!(shifts(Handling::STANDARD), [0, 150, 183, 216]);
    assert_eq!(shifts(Handling::FAST), [0, 110, 110, 110]);
    assert_eq!(Handling::default(), Handling::STANDARD);
}

#[test]
fn soft_drop_has_the_speed_of_the_preset_and_does_not_lock() {
    let rows = |handling| {
        let mut play = play(handling);
        play.press(SoftDrop).bottom() - play.wait(400).bottom()
    };
    assert_eq!([Handling::RELAXED, Handling::STANDARD].map(rows), [6, 12]);
    assert_eq!(play(Handling::FAST).press(SoftDrop).bottom(), 0);
}

#[test]
fn soft_drop_carries_over_to_the_next_brick() {
    assert_eq!(play(Handling::FAST).press(SoftDrop).keys("drop").bottom(), 2);
}

#[test]
fn soft_drop_is_never_slower_than_gravity() {
    // A row takes 64 ms here.
    let level_10 = || Play::new(with(MODERN, |options| options.level = 10), "o");
    let by_gravity = level_10().wait(960).bottom();
    let slow = Input::Handling(Handling::new(150, 33, 0, 1).unwrap());
    assert!(level_10().input(slow).press(SoftDrop).wait(960).bottom() <= by_gravity);

    let mut tapped = level_10();
    for _ in 0..8 {
        tapped.input(slow).press(SoftDrop).wait(60).release(SoftDrop).wait(60);
    }
    assert!(tapped.bottom() <= by_gravity, "letting go of the key must not hold the brick up");
}

#[test]
fn gravity_goes_on_from_the_last_row_of_a_soft_drop() {
    let mut play = play(Handling::STANDARD);
    play.press(SoftDrop).wait(20).release(SoftDrop);
    assert_eq!([play.until(999).bottom(), play.until(1000).bottom()], [18, 17]);
}

#[test]
fn the_charge_survives_a_lock() {
    assert_eq!(play(Handling::FAST).press(Left).wait(200).keys("drop").column(), 0);
    assert_eq!(play(Handling::STANDARD).press(Left).wait(500).keys("drop").wait(33).column(), 2);
}

#[test]
fn the_later_direction_wins_and_the_other_resumes_with_its_charge() {
    let mut play = play(Handling::STANDARD);
    assert_eq!(play.press(Left).until(100).column(), 3);
    assert_eq!(play.press(Right).until(400).column(), 8);
    assert_eq!(play.release(Right).until(449).column(), 8);
    assert_eq!(play.until(450).column(), 7);
    assert_eq!(play.times_of(Event::Shift), [0, 100, 250, 283, 316, 349, 450]);
    assert_eq!(play.until(900).column(), 0);
}

#[test]
fn releasing_the_overruled_direction_changes_nothing() {
    let mut play = play(Handling::STANDARD);
    play.press(Left).until(100).press(Right).until(200).release(Left).until(260).release(Right).until(900);
    assert_eq!(play.times_of(Event::Shift), [0, 100, 250]);
}

#[test]
fn the_cut_pauses_auto_shift_after_a_turn_or_a_new_brick() {
    let mut play = play(Handling::new(100, 0, 40, 30).unwrap());
    assert_eq!(play.press(Left).until(90).keys("cw").until(129).column(), 3);
    assert_eq!(play.until(130).column(), 0);
    assert_eq!(play.until(200).keys("drop").until(239).column(), 4);
    assert_eq!(play.until(240).column(), 0);
}

#[test]
fn a_turn_a_shift_and_a_drop_in_one_millisecond_all_act_in_order() {
    let mut play = Play::on(CLASSIC, "l", "...... ...... ...... ......");
    play.press(Action::Clockwise).press(Right).press(Action::HardDrop).has_stack(
        "
        ...#..
        ...#..
        ...##.",
    );
}

#[test]
fn five_short_taps_are_five_moves_and_key_repeat_adds_none() {
    let mut play = Play::new(with(CLASSIC, |options| options.columns = 20), "o");
    for _ in 0..5 {
        play.press(Left).wait(1).press(Left).wait(1).release(Left).wait(58);
    }
    assert_eq!(play.wait(500).times_of(Event::Shift), [0, 60, 120, 180, 240]);
}

#[test]
fn a_step_holds_nothing() {
    assert_eq!(play(Handling::FAST).input(Input::Step(Left)).wait(500).column(), 3);
}

#[test]
fn a_pause_releases_every_key() {
    for input in [Input::Pause, Input::ReleaseAll] {
        let mut play = play(Handling::STANDARD);
        let cells = play.press(Left).press(Right).press(SoftDrop).input(input).cells();
        assert_eq!(play.wait(900).cells(), cells);
    }
}

#[test]
fn a_countdown_lasts_a_second_and_a_half_and_shows_the_queue() {
    let mut play = Play::new(Mode::Sprint.options(), "tzoil");
    assert!(play.keys("cw hold left drop").until(1499).game.is_counting_down());
    assert_eq!(play.game.queue(), shapes("tzoil"));
    assert_eq!(play.until(1500).game.falling(), Play::new(MODERN, "t").game.falling());
    assert_eq!(play.until(1750).game.summary().time, 250);
}

#[test]
fn keys_held_through_the_countdown_apply_to_the_first_brick_with_hold_first() {
    let mut play = Play::new(Mode::Sprint.options(), "ot");
    play.input(Input::Handling(Handling::FAST));
    play.press(Action::Clockwise).press(Action::Hold).press(Left).press(Action::HardDrop).until(1500);
    assert_eq!((play.shape(), play.game.held()), (Shape::T, Some(Shape::O)));
    assert_eq!((play.game.falling().unwrap().facing, play.column()), (Facing::Right, 0));
    assert_eq!(play.game.summary().bricks, 0);
}
