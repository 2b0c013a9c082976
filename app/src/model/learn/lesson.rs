//! A lesson, and how its boards are written down.

use brickfall_engine::{
    Action, Block, Key, Kicks, Shape, Start,
    puzzle::{Condition, Puzzle, Task},
};

use super::{course::COURSE, exercise::Exercise};

/// A low wall has larger cells on a phone, and a shorter way down.
const ROWS: u8 = 12;
const PREVIEWS: u8 = 3;
const PICTURE_ROWS: usize = 7;

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// Its name in links, in storage and in the text.
    pub name: &'static str,
    pub boards: &'static [Board],
    pub condition: Option<Condition>,
}

#[derive(Debug, PartialEq)]
pub struct Board {
    task: Task,
    queue: &'static str,
    /// The presses that solve it. `<<`, `>>` and `v` are held until the brick stops.
    solution: &'static str,
    /// Top row first.
    stack: &'static str,
}

/// One board of one lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub lesson: &'static Lesson,
    /// From 1.
    pub board: usize,
}

impl Board {
    pub const fn new(task: Task, queue: &'static str, solution: &'static str, stack: &'static str) -> Self {
        Self { task, queue, solution, stack }
    }

    fn puzzle(&self) -> Puzzle {
        let mut start = Start::default();
        start.blocks = self.stack.split_whitespace().rev().flat_map(str::chars).map(Block::from_letter).collect();
        start.queue = self.queue.chars().filter_map(Shape::from_letter).collect();
        Puzzle::new(start, self.task, Kicks::SrsPlus).expect("a test plays every lesson")
    }

    fn keys(&self) -> impl Iterator<Item = Key> {
        self.solution.split(' ').map(|word| match word {
            "<" => Key::Tap(Action::Left),
            ">" => Key::Tap(Action::Right),
            "<<" => Key::Held(Action::Left),
            ">>" => Key::Held(Action::Right),
            "v" => Key::Held(Action::SoftDrop),
            "cw" => Key::Tap(Action::Clockwise),
            "ccw" => Key::Tap(Action::Anticlockwise),
            "hold" => Key::Tap(Action::Hold),
            "drop" => Key::Tap(Action::HardDrop),
            _ => unreachable!("a test plays every lesson"),
        })
    }
}

impl Lesson {
    pub fn named(name: &str) -> Option<&'static Self> {
        COURSE.iter().find(|lesson| lesson.name == name)
    }

    pub fn places(&'static self) -> impl Iterator<Item = Place> {
        (1..=self.boards.len()).map(move |board| Place { lesson: self, board })
    }

    /// Its first board with the solution's first brick in its place, for `board::sample`.
    pub fn picture(&'static self) -> String {
        let exercise = Place { lesson: self, board: 1 }.exercise();
        let mut wall = exercise.game().wall().clone();
        if let Some((_, lock)) = exercise.line().first() {
            lock.brick.cells().for_each(|(x, y)| wall.fill(x, y, Block::Brick(lock.brick.shape)));
        }
        let row = |y| (0..wall.bits().columns()).map(|x| wall.get(x, y).map_or('.', Block::letter)).collect::<String>();
        (0..PICTURE_ROWS as i32).rev().map(row).collect::<Vec<_>>().join(" ")
    }
}

impl Place {
    /// The parameters of the fragment that names one.
    pub const LESSON: &str = "lesson";
    pub const BOARD: &str = "board";

    pub fn all() -> impl Iterator<Item = Self> {
        COURSE.iter().flat_map(Lesson::places)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&place| place != self).nth(1)
    }

    pub fn fragment(self) -> String {
        format!("#{}={}&{}={}", Self::LESSON, self.lesson.name, Self::BOARD, self.board)
    }

    /// Its name in storage, and under `[course]` in the text.
    pub fn name(self) -> String {
        format!("{}_{}", self.lesson.name, self.board)
    }

    pub fn exercise(self) -> Exercise {
        let (board, condition) = (&self.lesson.boards[self.board - 1], self.lesson.condition);
        Exercise {
            puzzle: board.puzzle(),
            solution: board.keys().collect(),
            unsolved: None,
            condition,
            waiting: board.task.count().filter(|_| condition == Some(Condition::NoGarbage)).unwrap_or(0),
            rows: ROWS,
            previews: PREVIEWS,
            is_by_projection: self.lesson.name == "projection",
        }
    }

    /// The actions that its solution takes, in the order of their first use. Left stands for both ways.
    pub fn actions(self) -> Vec<Action> {
        let mut actions = Vec::new();
        for key in self.lesson.boards[self.board - 1].keys() {
            let action = if key.action() == Action::Right { Action::Left } else { key.action() };
            if !actions.contains(&action) {
                actions.push(action);
            }
        }
        actions
    }
}
