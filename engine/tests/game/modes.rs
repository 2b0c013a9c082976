//! What ends each mode, and how it ranks.

use brickfall_engine::{Date, Ending, Goal, Input, Mode, Options, Ranking, RuleSet, Rules, Shape};

use crate::bot::best_steps;
use crate::play::{BRICKS, CLASSIC, MODERN, Play, dealt, shapes, start, with};

#[test]
fn each_mode_has_its_rule_set_goal_and_ranking() {
    use RuleSet::{Bricks, Classic, Modern};
    let (score, time) = (Some(Ranking::Score), Some(Ranking::Time));
    let row = |mode: &Mode| (mode.name(), mode.options().rule_set, mode.options().goal, mode.ranking());
    let table = [
        ("classic", Classic, Goal::Survive, score),
        ("bricks", Bricks, Goal::Survive, score),
        ("marathon", Modern, Goal::Lines(150), score),
        ("sprint", Modern, Goal::Lines(40), time),
        ("ultra", Modern, Goal::Seconds(120), score),
        ("dig", Modern, Goal::Garbage(18), time),
        ("daily", Modern, Goal::Bricks(100), score),
        ("zen", Modern, Goal::Zen, None),
        ("custom", Modern, Goal::Survive, None),
    ];
    assert_eq!(Mode::ALL.iter().map(row).collect::<Vec<_>>(), table);
}

/// A game that had `lines`, after one more.
fn one_more_line(mode: Mode, lines: u32) -> Play {
    let start = with(start("i", "###....###"), |start| start.lines = lines);
    with(Play::from(mode.options(), &start), |play| {
        play.until(1623).keys("drop");
    })
}

#[test]
fn marathon_ends_at_150_lines_in_level_15() {
    assert_eq!(one_more_line(Mode::Marathon, 148).game.ending(), None);
    let summary = one_more_line(Mode::Marathon, 149).game.summary();
    assert_eq!((summary.ending, summary.lines, summary.level), (Some(Ending::Goal), 150, 15));
}

#[test]
fn of_the_modern_modes_only_marathon_rises() {
    let modes = [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Daily, Mode::Zen];
    assert_eq!(modes.map(|mode| one_more_line(mode, 29).game.summary().level), [4, 1, 1, 1, 1]);
}

#[test]
fn a_sprint_is_timed_from_its_first_brick_to_its_fortieth_line() {
    assert_eq!(one_more_line(Mode::Sprint, 38).game.summary().left, Some(1));
    let summary = one_more_line(Mode::Sprint, 39).wait(5000).game.summary();
    assert_eq!(Ranking::Time.value(&summary), Some(123));
}

#[test]
fn an_unfinished_race_has_no_rank_but_a_game_for_score_has() {
    let summary = one_more_line(Mode::Sprint, 0).input(Input::GiveUp).game.summary();
    assert_eq!(Ranking::Time.value(&summary), None);
    let summary = Play::new(CLASSIC, "o").keys("drop").input(Input::GiveUp).game.summary();
    assert_eq!((summary.ending, Ranking::Score.value(&summary)), (Some(Ending::GaveUp), Some(36)));
}

#[test]
fn a_tie_does_not_beat_the_earlier_result() {
    assert_eq!([4, 5, 6].map(|score| Ranking::Score.beats(score, 5)), [false, false, true]);
    assert_eq!([4, 5, 6].map(|time| Ranking::Time.beats(time, 5)), [true, false, false]);
}

#[test]
fn ultra_ends_two_minutes_after_its_countdown() {
    let mut play = Play::new(with(Mode::Ultra.options(), |options| options.gravity = false), "");
    assert_eq!(play.until(121_499).game.ending(), None);
    let summary = play.until(130_000).game.summary();
    assert_eq!((summary.ending, summary.time), (Some(Ending::Goal), 120_000));
}

#[test]
fn daily_ends_with_its_hundredth_brick() {
    let mut play = Play::new(Mode::Daily.options(), "");
    for left in (1..=100).rev() {
        assert_eq!((play.game.summary().left, play.game.ending()), (Some(left), None));
        for step in best_steps(&play.game) {
            play.input(step);
        }
    }
    assert_eq!(play.game.ending(), Some(Ending::Goal));
}

#[test]
fn daily_deals_other_bricks_each_day() {
    let bricks = |date: &str| dealt(Mode::Daily.options(), date.parse::<Date>().unwrap().days().into(), 14);
    assert_ne!(bricks("2027-01-01"), bricks("2027-01-02"));
}

#[test]
fn custom_gives_the_older_rule_sets_hold_and_a_longer_queue() {
    for options in [CLASSIC, BRICKS] {
        let mut play = Play::new(with(options, |options| (options.hold, options.queue) = (true, 3)), "tzoil");
        assert_eq!(play.keys("hold").game.held(), Some(Shape::T));
        assert_eq!(play.game.queue(), shapes("oil"));
    }
}

#[test]
fn an_option_out_of_range_is_named() {
    let refusal = |change: fn(&mut Options)| Rules::new(with(MODERN, change)).unwrap_err().to_string();
    assert_eq!(refusal(|options| options.columns = 3), "columns must be from 4 to 40");
    assert_eq!(refusal(|options| options.rows = 41), "rows must be from 4 to 40");
    assert_eq!(refusal(|options| options.level = 0), "level must be from 1 to 30");
    assert_eq!(refusal(|options| options.queue = 7), "queue must be from 0 to 6");
    assert_eq!(refusal(|options| options.goal = Goal::Lines(0)), "goal must be from 1 to 10000");
}
