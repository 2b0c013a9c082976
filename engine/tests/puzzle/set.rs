//! The set that the app ships.

use std::collections::HashSet;

use brickfall_engine::coach::Situation;
use brickfall_engine::puzzle::{Draft, Graded, Solution, Standing, Task, TextError};
use brickfall_engine::{Action, Event, Input, Key};

use crate::obvious;
use crate::play::Play;

const SET: &str = include_str!("../../../app/puzzles/set-1.txt");

fn set() -> Vec<Graded> {
    Graded::read_set(SET).unwrap()
}

#[test]
fn every_solution_is_played_by_pressing_and_holding_keys() {
    for Graded { puzzle, solution, .. } in set() {
        let Play { mut game, mut attempt } = Play::of(&puzzle);
        for step in solution {
            let way = Situation::of(&game).unwrap().way_to(step.hold, step.place.brick, step.place.spin).unwrap();
            for key in way.keys.into_iter().chain([Key::Tap(Action::HardDrop)]) {
                let (now, held_for) = (game.now() + 50, if matches!(key, Key::Held(_)) { 2000 } else { 20 });
                let events = game.apply(now, Input::Press(key.action()));
                events.iter().filter_map(Event::lock).for_each(|lock| attempt.follow(&lock));
                game.apply(now + held_for, Input::Release(key.action()));
            }
        }
        assert_eq!(attempt.standing(), Standing::Solved, "{}", puzzle.to_draft());
    }
}

#[test]
fn each_theme_runs_from_easy_to_hard_and_no_puzzle_is_obvious_or_there_twice() {
    let set = set();
    for theme in ["t-spin", "perfect-clear", "combo", "dig", "attack"] {
        let ratings = || set.iter().filter(|graded| graded.puzzle.task().kind() == theme).map(|graded| graded.rating);
        assert!(ratings().count() >= 40 && ratings().min() < Some(800) && ratings().max() >= Some(1800), "{theme}");
    }
    let texts: HashSet<_> = set.iter().map(|graded| graded.puzzle.to_draft().to_string()).collect();
    assert!(texts.len() == set.len() && set.len() >= 300);
    assert_eq!(set.iter().find(|graded| obvious::solves(&graded.puzzle)), None);
}

#[test]
fn a_puzzle_of_attack_asks_for_the_most_there_is() {
    for puzzle in set().into_iter().map(|graded| graded.puzzle) {
        if let Task::Attack(rows) = puzzle.task() {
            let more = Draft { task: Task::Attack(rows + 1), ..puzzle.to_draft() };
            assert_eq!(more.check().unwrap().solve(u64::MAX, |_| {}).solution, Solution::Impossible, "{more}");
        }
    }
}

#[test]
fn it_is_read_however_it_was_saved_and_written_as_it_was_read() {
    let lines: Vec<_> = set().iter().map(Graded::to_string).collect();
    assert!(SET.lines().skip(1).eq(lines));
    assert_eq!(Graded::read_set(&format!("\u{FEFF}{}", SET.replace('\n', "\r\n"))), Ok(set()));
    assert_eq!(Graded::read_set(&SET.replace("puzzles 1", "puzzles 2")), Err(TextError::Newer));
    assert_eq!(Graded::read_set(&SET[..SET.len() - 3]), Err(TextError::Damaged));
}
