//! The arguments of `{{ puzzle(…) }}`, and the proof that it can be solved.

use brickfall_app::model::{editor, puzzle_link::Posed};
use brickfall_engine::{
    Kicks, Shape, Start, fumen,
    puzzle::{Draft, Puzzle, PuzzleError, Solution, Step, Task},
};

use crate::site::{
    mistake::{Mistake, Place, unknown},
    report::Report,
    values::{Node, Table},
};

pub const KEYS: [&str; 6] = ["fumen", "page", "queue", "hold", "goal", "kicks"];
const T_SPINS: [&str; 3] = ["t-spin-single", "t-spin-double", "t-spin-triple"];

/// `None` if an argument has a mistake, which is then reported.
pub fn read(arguments: &Table, place: &Place, report: &Report) -> Option<Posed> {
    // An argument that is there but wrong must not pass for one that is left out.
    fn optional<'a, T>(
        arguments: &Table<'a>,
        key: &str,
        read: fn(Node<'a>) -> Result<T, Mistake>,
    ) -> Option<Option<T>> {
        arguments.get(key).map_or(Some(None), |node| node.read(read).map(Some))
    }
    let (start, task) = (report.ok(start(arguments)), optional(arguments, "goal", goal));
    let (queue, hold) = (optional(arguments, "queue", bricks), optional(arguments, "hold", held));
    let kicks = optional(arguments, "kicks", kicks);
    let (mut start, task) = (start?, task?);
    start.queue = queue?.unwrap_or(start.queue);
    start.hold = hold?.unwrap_or(start.hold);
    let task = report.ok(task.ok_or_else(|| place.mistake("a puzzle needs a goal, such as goal=\"perfect-clear\"")))?;
    report.ok(prove(&Draft { start, task, kicks: kicks?.unwrap_or(Kicks::SrsPlus) }, place, report))
}

fn prove(draft: &Draft, place: &Place, report: &Report) -> Result<Posed, Mistake> {
    let puzzle = draft.check().map_err(|error| match error {
        PuzzleError::Queue => place.mistake(format!("{error}; write them like queue=\"TIO\"")),
        PuzzleError::Done => place.mistake("there is nothing to dig: the fumen has no grey cells"),
        _ => place.mistake(error.to_string()),
    })?;
    let solution = steps(puzzle.solve(Puzzle::SOLVER_LIMIT.into(), |_| {}).solution, draft, place, report)?;
    Ok(Posed { puzzle, solution })
}

fn steps(answer: Solution, draft: &Draft, place: &Place, report: &Report) -> Result<Vec<Step>, Mistake> {
    match answer {
        Solution::Found(steps) => Ok(steps),
        Solution::Impossible => {
            let (bricks, goal) =
                (editor::letters(&[draft.start.hold.as_slice(), &draft.start.queue].concat()), draft.task);
            Err(place.mistake(format!("this puzzle cannot be solved: no way of playing {bricks} reaches {goal}")))
        }
        Solution::GaveUp => {
            report.warn(place.mistake(format!(
                "the solver gave up after {} million placements, so this puzzle may have no solution, and has no hint",
                Puzzle::SOLVER_LIMIT / 1_000_000
            )));
            Ok(Vec::new())
        }
    }
}

fn start(arguments: &Table) -> Result<Start, Mistake> {
    let pages = match arguments.get("fumen") {
        Some(node) => fumen::decode(node.text()?).map_err(|error| node.place().mistake(error.to_string()))?,
        None => vec![fumen::Page::default()],
    };
    let page = |node: Node| node.number_in(1.0..=pages.len() as f64, true);
    Ok(pages[arguments.get("page").map_or(Ok(1.0), page)? as usize - 1].to_start())
}

fn goal(node: Node) -> Result<Task, Mistake> {
    let name = node.text()?.trim().to_lowercase().replace([' ', '_'], "-");
    let by_word = || Some(Task::TSpin(T_SPINS.iter().position(|known| *known == name)? as u8 + 1));
    let examples = Task::all(2).map(|task| task.to_string());
    match Task::named(&name).or_else(by_word) {
        Some(Task::TSpin(0 | 4..)) => Err(node.must_be("a T-spin of 1 to 3 lines")),
        Some(task) if task.count() == Some(0) => Err(node.must_be("for a number from 1")),
        task => task.ok_or_else(|| node.place().mistake(unknown("goal", &name, &examples))),
    }
}

fn bricks(node: Node) -> Result<Vec<Shape>, Mistake> {
    let wanted = format!("up to {} of the letters I, J, L, O, S, T and Z", Puzzle::LONGEST_QUEUE);
    editor::queue(node.text()?).map_err(|_| node.must_be(&wanted))
}

fn held(node: Node) -> Result<Option<Shape>, Mistake> {
    let one = editor::queue(node.text()?).ok().filter(|shapes| shapes.len() <= 1);
    Ok(one.ok_or_else(|| node.must_be("one of the letters I, J, L, O, S, T and Z"))?.pop())
}

fn kicks(node: Node) -> Result<Kicks, Mistake> {
    let names: Vec<_> = Kicks::ALL.iter().map(|kicks| kicks.name()).collect();
    Ok(Kicks::ALL[node.choice("kicks", &names)?])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::report::Severity;

    #[test]
    fn a_solver_that_gives_up_is_a_warning_and_leaves_no_hint() {
        let (place, report) = (Place::file("pages/drills.md"), Report::default());
        assert_eq!(steps(Solution::GaveUp, &Draft::default(), &place, &report), Ok(Vec::new()));
        let warning =
            "the solver gave up after 50 million placements, so this puzzle may have no solution, and has no hint";
        assert_eq!(report.finish(), [(Severity::Warning, place.mistake(warning))]);
    }
}
