//! The trainer, driven by made-up keys and times.

use brickfall_engine::{
    Block, Cell, Key, Shape,
    puzzle::{Condition, Draft, Graded, Puzzle, Solution, Task},
};

use super::*;
use crate::model::{
    learn::{
        course::COURSE,
        lesson::{Lesson, Place},
        unsolved::Unsolved,
        words,
    },
    text,
};

const DROP: Key = Key::Tap(Action::HardDrop);
const HOLD: Key = Key::Tap(Action::Hold);
const LEFT: Key = Key::Tap(Action::Left);
const RIGHT: Key = Key::Tap(Action::Right);

struct Player {
    trainer: Trainer,
    tick: u64,
    reports: Vec<Report>,
}

fn exercise(lesson: &str, board: usize) -> Exercise {
    Place { lesson: Lesson::named(lesson).unwrap(), board }.exercise()
}

fn source(action: Action) -> Source {
    Source::Key(format!("{action:?}"))
}

impl Player {
    fn new(exercise: Exercise) -> Self {
        Self { trainer: Trainer::new(exercise, &Settings::default(), 0), tick: 0, reports: Vec::new() }
    }

    fn at(lesson: &str, board: usize) -> Self {
        Self::new(exercise(lesson, board))
    }

    fn send(&mut self, message: Message) {
        let commands = self.trainer.handle(Now { tick: self.tick, unix: 0 }, message);
        let report = |command| if let Command::Report(report) = command { Some(report) } else { None };
        self.reports.extend(commands.into_iter().filter_map(report));
    }

    /// Wakes the trainer for as long as it asks for that.
    fn wait(&mut self) {
        while let Some(tick) = self.trainer.wake_at() {
            self.tick = tick;
            self.send(Message::Wake);
        }
    }

    fn press(&mut self, keys: &[Key]) -> &mut Self {
        for key in keys {
            self.send(Message::Down(source(key.action()), Control::Play(key.action())));
            if matches!(key, Key::Held(_)) {
                self.wait();
            }
            self.send(Message::Up(source(key.action())));
            self.tick += 150;
        }
        self
    }

    fn tap(&mut self, control: Control) -> &mut Self {
        self.send(Message::Tap(control));
        self
    }

    fn solve(&mut self) -> &mut Self {
        self.press(&self.trainer.exercise.solution.clone())
    }

    fn verdict(&self) -> Option<Verdict> {
        self.trainer.moment.verdict
    }

    fn falling(&self) -> Shape {
        self.trainer.moment.game.falling().unwrap().shape
    }

    fn hinted(&self) -> Vec<usize> {
        let cells = self.trainer.frame().cells;
        (0..cells.len()).filter(|&index| matches!(cells[index], Cell::Hint(_))).map(|index| index % 10).collect()
    }
}

fn everything() -> impl Iterator<Item = (String, Exercise)> {
    let set = Graded::read_set(include_str!("../../../../puzzles/set-1.txt")).unwrap();
    let puzzle = |graded: Graded| (graded.to_string(), Exercise::new(graded.puzzle, &graded.solution));
    Place::all().map(|place| (place.name(), place.exercise())).chain(set.into_iter().map(puzzle))
}

#[test]
fn the_keys_of_its_solution_solve_every_lesson_and_puzzle() {
    for (name, exercise) in everything() {
        assert_eq!(Player::new(exercise).solve().reports, [Report::Solved], "{name}");
    }
}

#[test]
fn every_solution_plays_itself_to_the_goal_and_that_solves_nothing() {
    for (name, exercise) in everything() {
        let mut player = Player::new(exercise);
        player.tap(Control::End).wait();
        let outcome = (player.verdict(), player.trainer.moment.to_do(), player.reports);
        assert_eq!(outcome, (Some(Verdict::Shown), 0, vec![Report::Helped]), "{name}");
    }
}

#[test]
fn every_lesson_has_its_words_in_both_languages() {
    for text in [text::english(), text::catalogue(include_str!("../../../../locales/zh.toml"))] {
        let titles = COURSE.iter().flat_map(|lesson| [lesson.name.to_owned(), format!("{}_line", lesson.name)]);
        let ways = Place::all().flat_map(Place::actions).filter(|&action| action != Action::Left);
        let ways = ways.map(|action| format!("by_{}", Control::Play(action).name()));
        for key in titles.chain(Place::all().map(Place::name)).chain(ways) {
            assert!(text.find(&format!("course.{key}")).is_some(), "{key}");
        }
        assert!(everything().all(|(_, exercise)| !words::goal(exercise.puzzle.task(), &text).contains(['.', '{'])));
    }
}

#[test]
fn each_condition_fails_the_brick_that_breaks_it() {
    let well = [Key::Tap(Action::Clockwise), Key::Held(Action::Right), DROP];
    let mut no_spins = exercise("move", 1);
    no_spins.condition = Some(Condition::BackToBack);
    let cases: [(_, &[Key], _); 5] = [
        (exercise("flat", 1), &[DROP], Condition::NoHoles),
        (exercise("quads", 3), &well, Condition::Quads),
        (exercise("finesse", 1), &[LEFT, LEFT, LEFT, LEFT, DROP], Condition::Finesse),
        (exercise("cancelling", 1), &[DROP], Condition::NoGarbage),
        (no_spins, &[DROP], Condition::BackToBack),
    ];
    for (exercise, keys, condition) in cases {
        let mut player = Player::new(exercise);
        assert_eq!(player.press(keys).verdict(), Some(Verdict::Broke(condition)));
        assert_eq!(player.reports, [Report::Failed]);
    }
}

#[test]
fn a_finger_wastes_no_presses() {
    let mut player = Player::at("finesse", 1);
    [Action::Left; 4].into_iter().chain([Action::HardDrop]).for_each(|action| _ = player.tap(Control::Play(action)));
    assert_eq!(player.verdict(), Some(Verdict::Solved));
}

#[test]
fn another_line_of_play_counts_and_start_then_asks_for_more() {
    let mut player = Player::at("move", 3);
    player.press(&[HOLD, LEFT, LEFT, LEFT, LEFT, DROP, RIGHT, RIGHT, RIGHT, DROP]).tap(Control::Start);
    assert_eq!(player.reports, [Report::Solved, Report::Onward]);
}

#[test]
fn only_the_bricks_of_the_exercise_are_seen_or_can_be_had() {
    let mut player = Player::at("move", 3);
    let seen = |player: &Player| {
        let frame = player.trainer.frame();
        (player.falling(), frame.hold.map(|(shape, _)| shape), frame.next.len())
    };
    assert_eq!(seen(&player), (Shape::I, None, 1));
    assert_eq!(seen(player.press(&[HOLD])), (Shape::O, Some(Shape::I), 0));
    assert_eq!(seen(player.press(&[DROP])), (Shape::I, None, 0));
    assert_eq!(seen(Player::at("move", 1).press(&[HOLD])), (Shape::O, None, 0));

    assert_eq!(player.press(&[DROP]).verdict(), Some(Verdict::OutOfBricks));
    assert!(player.trainer.frame().cells.iter().all(|cell| matches!(cell, Cell::Empty | Cell::Locked(_))));
}

#[test]
fn undo_brings_back_a_lowered_brick_and_then_the_one_before_even_after_the_end() {
    let mut player = Player::at("move", 3);
    let first = player.trainer.frame();
    let second = player.press(&[DROP]).trainer.frame();
    assert_eq!(player.press(&[DROP]).tap(Control::Undo).trainer.frame(), second);
    assert_eq!(player.press(&[Key::Held(Action::SoftDrop)]).tap(Control::Undo).trainer.frame(), second);
    assert_eq!(player.press(&[LEFT]).tap(Control::Undo).trainer.frame(), first);
    assert_eq!(player.tap(Control::Undo).solve().verdict(), Some(Verdict::Solved));
}

#[test]
fn a_shift_that_is_held_goes_on_after_a_retry_and_one_that_was_let_go_does_not() {
    let mut player = Player::at("move", 3);
    player.send(Message::Down(source(Action::Right), Control::Play(Action::Right)));
    player.press(&[DROP, DROP]).tap(Control::Restart).wait();
    player.press(&[DROP]).send(Message::Up(source(Action::Right)));
    player.press(&[DROP]).tap(Control::Undo).wait();
    assert_eq!(player.press(&[LEFT, LEFT, LEFT, LEFT, DROP]).verdict(), Some(Verdict::Solved));
}

#[test]
fn a_hint_shows_one_brick_and_takes_back_those_that_strayed() {
    let mut player = Player::at("hold", 2);
    assert_eq!((player.tap(Control::Hint).hinted(), player.trainer.help()), (vec![7, 8, 7, 8], Some(Help::HoldFirst)));
    assert_eq!(player.press(&[HOLD]).trainer.help(), None);
    assert!(player.press(&[RIGHT, RIGHT, RIGHT, DROP]).hinted().is_empty());

    let mut player = Player::at("move", 3);
    player.press(&[RIGHT, RIGHT, RIGHT, DROP, DROP]).tap(Control::Hint);
    assert_eq!((player.hinted(), player.trainer.help()), (vec![0, 1, 0, 1], Some(Help::WentBack)));
    assert_eq!((player.falling(), player.reports), (Shape::O, vec![Report::Failed, Report::Helped]));
}

#[test]
fn a_move_ends_the_solution_and_gives_the_board_back() {
    let mut player = Player::at("move", 3);
    let first = player.trainer.frame();
    player.tap(Control::End).tick += 5000;
    player.send(Message::Wake);
    assert_eq!(player.trainer.help(), Some(Help::Showing(Some(Key::Held(Action::Right)))));
    assert_eq!(player.press(&[DROP]).trainer.frame(), first);
}

/// The rows run from the floor.
fn puzzle(rows: &str, hold: Option<Shape>, queue: &[Shape], task: Task) -> Puzzle {
    let mut draft = Draft { task, ..Draft::default() };
    draft.start.blocks = rows.chars().map(|cell| (cell == '#').then_some(Block::Garbage)).collect();
    (draft.start.hold, draft.start.queue) = (hold, queue.to_vec());
    draft.check().unwrap()
}

#[test]
fn the_last_brick_leaves_hold_beside_a_tower() {
    let rows = "####....##".repeat(2) + &"...#......".repeat(22);
    let puzzle = puzzle(&rows, Some(Shape::O), &[Shape::O], Task::Lines(2));
    let answer = puzzle.solve(10_000, |_| {}).solution;
    assert_eq!(Player::new(Exercise::answered(puzzle, &answer)).solve().verdict(), Some(Verdict::Solved));
}

#[test]
fn the_same_stack_with_another_combo_is_another_moment() {
    let puzzle = puzzle("#########.######....", None, &[Shape::I; 3], Task::Attack(4));
    let after = |first, second| {
        let mut player = Player::new(Exercise::new(puzzle.clone(), &[]));
        player.press(&[Key::Held(first), DROP, Key::Held(second), DROP]).trainer.moment.clone()
    };
    let (in_combo, broken) = (after(Action::Left, Action::Right), after(Action::Right, Action::Left));
    assert_eq!((in_combo.game.wall().bits(), in_combo.to_do()), (broken.game.wall().bits(), broken.to_do()));
    assert!(!in_combo.is_like(&broken));
}

#[test]
fn hint_and_solution_say_why_there_is_none() {
    for control in [Control::Hint, Control::End] {
        let puzzle = exercise("move", 3).puzzle;
        let mut player = Player::new(Exercise::without_solution(puzzle.clone(), Unsolved::Solving));
        assert_eq!(player.trainer.help(), None);
        assert_eq!(player.tap(control).trainer.help(), Some(Help::Unsolved(Unsolved::Solving)));
        player.trainer.hear(Now::default(), Exercise::answered(puzzle, &Solution::Impossible));
        assert_eq!(player.trainer.help(), Some(Help::Unsolved(Unsolved::Impossible)));
        assert_eq!(player.press(&[DROP]).trainer.help(), None);
    }
}

#[test]
fn a_solution_that_comes_late_joins_the_try_at_hand() {
    let known = exercise("move", 3);
    let mut player = Player::new(Exercise { solution: Vec::new(), ..known.clone() });
    assert!(player.press(&[RIGHT, RIGHT, RIGHT, DROP]).tap(Control::Hint).tap(Control::End).reports.is_empty());
    player.trainer.hear(Now::default(), known);
    assert_eq!(player.tap(Control::Hint).hinted(), [0, 1, 0, 1]);
}
