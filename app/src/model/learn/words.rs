//! A goal and a verdict in words.

use brickfall_engine::puzzle::{Condition, Task};

use super::moment::Verdict;
use crate::model::text::Text;

pub fn goal(task: Task, text: &Text) -> String {
    let counted = |name: &str, count: u8| {
        let key = format!("stage.goal_{name}");
        let own = text.find(&format!("{key}_{count}")).map(str::to_owned);
        own.unwrap_or_else(|| text.fill(&key, &[("count", &count.to_string())]))
    };
    match task {
        Task::TSpin(lines) => counted("t_spin", lines),
        Task::Combo(clears) => counted("combo", clears),
        Task::Attack(rows) => counted("attack", rows),
        Task::Lines(lines) => counted("lines", lines),
        Task::Dig => text.get("stage.goal_dig"),
        _ => text.get("game.perfect_clear"),
    }
}

/// How much of a count has been reached, as `2/5`, once that is anything.
pub fn tally(task: Task, to_do: u32) -> Option<String> {
    let count = u32::from(task.count()?);
    (1..count).contains(&to_do).then(|| format!("{}/{count}", count - to_do))
}

/// A heading, and a line that may be empty.
pub fn verdict(verdict: Verdict, text: &Text) -> [String; 2] {
    let why = match verdict {
        Verdict::Solved => return [text.get("stage.solved"), String::new()],
        Verdict::Shown => return [text.get("stage.your_turn"), String::new()],
        Verdict::OutOfBricks => "stage.out_of_bricks",
        Verdict::ToppedOut => "stage.topped_out",
        Verdict::Broke(Condition::NoHoles) => "stage.covered_a_hole",
        Verdict::Broke(Condition::Quads) => "stage.not_a_quad",
        Verdict::Broke(Condition::BackToBack) => "stage.broke_the_chain",
        Verdict::Broke(Condition::Finesse) => "stage.wasted_a_press",
        Verdict::Broke(_) => "stage.garbage_entered",
    };
    ["stage.failed", why].map(|key| text.get(key))
}
