//! Draws a set of puzzles from the bot's games, and prints it.
//!
//! ```text
//! cargo run --release -p brickfall-engine --example puzzles > app/puzzles/set-1.txt
//! ```
//!
//! The solver proves each one. Each theme is spread over bands of ratings, and has no two puzzles from the same game.
//! The same release always prints the same set.

mod games;
mod grade;
#[path = "../../tests/puzzle/obvious.rs"]
mod obvious;
#[path = "../../tests/puzzle/play.rs"]
mod play;
#[path = "../common/random.rs"]
mod random;

use std::ops::Range;

use brickfall_engine::puzzle::{Draft, Graded, Puzzle, Solution, Step, Task};
use brickfall_engine::{Action, Key, coach::Situation};

use self::play::Play;
use self::random::Random;

const RATINGS: Range<u16> = 600..2400;
/// The last band has all that are harder.
const BANDS: usize = 5;
const BAND_WIDTH: u16 = 300;
const IN_A_BAND: usize = 15;
/// The placements that a proof may take.
const LIMIT: u64 = 300_000;
/// A puzzle's stack is no higher, so that it is seen at a glance.
const MOST_ROWS: usize = 10;

/// A kind of task, and the bricks that suit each band.
struct Theme {
    /// The tasks for so many bricks, the least first. The puzzle is the last that can be done.
    tasks: fn(u8) -> Vec<Task>,
    bricks: [u8; BANDS],
    /// The most games that are played for it.
    games: usize,
}

const THEMES: [Theme; 5] = [
    Theme { tasks: |_| (1..=3).map(Task::TSpin).collect(), bricks: [1, 2, 3, 3, 3], games: 300 },
    Theme { tasks: |_| vec![Task::PerfectClear], bricks: [2, 3, 3, 4, 4], games: 8000 },
    Theme { tasks: |bricks| vec![Task::Combo(bricks)], bricks: [2, 3, 4, 5, 6], games: 1000 },
    Theme { tasks: |_| vec![Task::Dig], bricks: [2, 3, 3, 3, 4], games: 300 },
    Theme { tasks: |_| (4..=u8::MAX).map(Task::Attack).collect(), bricks: [2, 2, 3, 3, 3], games: 120 },
];

/// The puzzles of one theme so far, by band.
type Shelf = [Vec<Graded>; BANDS];

fn main() {
    let mut set: Vec<_> = THEMES.iter().flat_map(fill).flatten().collect();
    let mut random = Random(1);
    println!("{}", Graded::HEADING);
    while !set.is_empty() {
        println!("{}", set.swap_remove(random.below(set.len())));
    }
}

fn fill(theme: &Theme) -> Shelf {
    let (mut shelf, task) = (Shelf::default(), (theme.tasks)(1)[0]);
    let (mut random, mut player) = (Random(1), games::Player::new());
    for _ in 0..theme.games {
        let moments = player.game(task, &mut random);
        if let Some(graded) = moments.into_iter().find_map(|draft| draw(draft, theme, &shelf, &mut random)) {
            shelf[band(graded.rating)].push(graded);
        }
        if shelf.iter().all(|band| band.len() == IN_A_BAND) {
            break;
        }
    }
    eprintln!("{}: {:?}", task.kind(), shelf.each_ref().map(Vec::len));
    shelf
}

fn band(rating: u16) -> usize {
    usize::from((rating - RATINGS.start) / BAND_WIDTH).min(BANDS - 1)
}

/// A puzzle from a moment of a game, if it makes one that the `shelf` has room for.
fn draw(mut draft: Draft, theme: &Theme, shelf: &Shelf, random: &mut Random) -> Option<Graded> {
    let wanted: Vec<_> = (0..BANDS).filter(|&band| shelf[band].len() < IN_A_BAND).collect();
    let bricks = theme.bricks[wanted[random.below(wanted.len())]];
    draft.start.hold.take_if(|_| bricks < 3);
    draft.keep_bricks(bricks.into());
    if draft.start.blocks.len() > 10 * MOST_ROWS {
        return None;
    }
    let (puzzle, solution) = hardest(draft, (theme.tasks)(bricks))?;
    let is_new = shelf.iter().flatten().all(|known| known.puzzle.start().blocks != puzzle.start().blocks);
    if !is_new || solution.len() + 1 < bricks.into() || obvious::solves(&puzzle) || !is_fair(&puzzle, &solution) {
        return None;
    }
    let rating = grade::rating(&puzzle).filter(|rating| RATINGS.contains(rating))?;
    wanted.contains(&band(rating)).then_some(Graded { rating, puzzle, solution })
}

/// The last of `tasks` that can be done, if the next is proven impossible.
fn hardest(draft: Draft, tasks: Vec<Task>) -> Option<(Puzzle, Vec<Step>)> {
    let mut best = None;
    for task in tasks {
        let puzzle = Draft { task, ..draft.clone() }.check().ok()?;
        match puzzle.solve(LIMIT, |_| {}).solution {
            Solution::Found(steps) => best = Some((puzzle, steps)),
            Solution::Impossible => break,
            Solution::GaveUp => return None,
        }
    }
    best
}

/// Whether every player can press its keys: some have no half turn, and some a soft drop that cannot stop halfway.
fn is_fair(puzzle: &Puzzle, solution: &[Step]) -> bool {
    let mut play = Play::of(puzzle);
    solution.iter().all(|&step| {
        let way = Situation::of(&play.game).and_then(|now| now.way_to(step.hold, step.place.brick, step.place.spin));
        let keys = way.expect("keys lead to the solver's places").keys;
        play = play.after(step);
        let mut low = keys.into_iter().skip_while(|key| key.action() != Action::SoftDrop);
        !low.any(|key| matches!(key, Key::Tap(Action::SoftDrop | Action::HalfTurn)))
    })
}
