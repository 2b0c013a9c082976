//! Zen, and undo.

use brickfall_engine::{Action, Event, Frame, Goal, Handling, Input, Mode, Options, RuleSet};

use crate::play::{MODERN, Play, with};

const ZEN: Options = Mode::Zen.options();

#[test]
fn a_top_out_clears_the_wall_and_play_goes_on() {
    let mut play = Play::on(ZEN, "oot", "...... ...... ..#... ..#...");
    let score = play.keys("drop").score();
    play.keys("drop").has_stack("");
    assert_eq!((play.game.ending(), play.score()), (None, score));
    assert_eq!(play.times_of(Event::Wipe).len(), 1);
    assert_eq!(play.wait(3_600_000).game.ending(), None);
}

#[test]
fn held_keys_lock_two_bricks_a_second_at_most_under_any_rules() {
    for &rule_set in RuleSet::ALL {
        let hasty = |options: &mut Options| {
            (options.goal, options.columns, options.rows, options.level) = (Goal::Zen, 40, 4, 30);
        };
        let mut play = Play::new(with(Options::of(rule_set), hasty), "");
        play.input(Input::Handling(Handling::FAST)).press(Action::Left).wait(60_000);
        assert_eq!(play.game.summary().bricks, 120, "{rule_set:?}");
    }
}

#[test]
fn without_gravity_a_brick_neither_falls_nor_locks_and_no_timer_runs() {
    let mut play = Play::new(with(ZEN, |options| options.gravity = false), "o");
    assert_eq!(play.wait(60_000).bottom(), 19);
    assert_eq!(play.keys("down").wait(60_000).bottom(), 18);
    assert_eq!(play.keys("land").wait(60_000).bottom(), 0);
    assert_eq!(play.game.next_due(), None);
    assert_eq!(play.keys("drop").game.summary().bricks, 1);
}

#[test]
fn undo_takes_back_one_brick_at_a_time_with_its_lines_score_and_hold() {
    let mut play = Play::on(ZEN, "iozt", "...... ...... ...... #....#");
    let state = |play: &Play| (Frame::of(&play.game, true), play.score(), play.game.summary().lines);
    let mut states = Vec::new();
    for keys in ["drop", "hold left drop", "hold right right drop"] {
        states.push(state(&play));
        play.keys(keys);
    }
    assert_eq!(play.game.summary().lines, 1);
    for earlier in states.iter().rev() {
        assert_eq!(&state(play.input(Input::Undo)), earlier);
    }
    assert_eq!(state(play.input(Input::Undo)), states[0], "there is nothing before the first brick");
}

#[test]
fn undo_brings_back_a_wall_that_was_cleared() {
    Play::on(ZEN, "oot", "...... ...... ..#... ..#...").keys("drop drop").input(Input::Undo).has_stack(
        "
        ..##..
        ..##..
        ..#...
        ..#...",
    );
}

#[test]
fn undo_reaches_back_two_hundred_bricks() {
    let mut play = Play::new(ZEN, "");
    play.keys(&"drop ".repeat(250));
    for _ in 0..250 {
        play.input(Input::Undo);
    }
    assert_eq!(play.game.summary().bricks, 50);
}

#[test]
fn other_games_have_undo_only_from_the_moment_they_are_unranked() {
    let mut play = Play::new(MODERN, "");
    assert_eq!(play.keys("drop").input(Input::Undo).game.summary().bricks, 1);
    play.input(Input::Unranked).keys("drop").input(Input::Undo).input(Input::Undo);
    assert_eq!(play.game.summary().bricks, 1);
}
