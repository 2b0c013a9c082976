//! How fast the solver decides the outside cases of perfect clears.

use std::time::{Duration, Instant};
use std::{env, fs, path::Path};

use brickfall_engine::Kicks;
use brickfall_engine::puzzle::Task;

use crate::draw::draw;

#[derive(serde::Deserialize)]
struct Case {
    board: Vec<String>,
    queue: String,
}

pub fn solve() {
    let Some(folder) = env::var_os("BRICKFALL_CASES") else {
        return println!("solve: skipped, as BRICKFALL_CASES names no folder of cases");
    };
    let cases = fs::read_to_string(Path::new(&folder).join("perfect_clear.json")).unwrap();
    let time = |case: Case| {
        let started = Instant::now();
        draw(Task::PerfectClear, Kicks::Srs, &case.queue, &case.board.join(" ")).unwrap().solve(u64::MAX, |_| {});
        started.elapsed()
    };
    let mut times: Vec<_> = serde_json::from_str::<Vec<Case>>(&cases).unwrap().into_iter().map(time).collect();
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("solve: {} perfect clears, with a median of {median:.0?} and at most {longest:.1?}", times.len());
    assert!(median <= Duration::from_millis(5), "the target is 5 ms");
}
