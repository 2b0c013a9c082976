//! The server's benchmarks, run by `scripts/bench`. Each fails if it misses its target.

#[path = "../../tests/it/support/mod.rs"]
#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
mod support;

mod boards;
mod event;
mod live;
mod load;
mod worst_replay;

use std::{env, fs, process::ExitCode};

use support::Server;

/// Prints its figures, and says whether the target was met.
type Benchmark = fn() -> bool;

const BENCHMARKS: [(&str, Benchmark); 6] = [
    ("boards", boards::run),
    ("worst-replay", worst_replay::run),
    ("pages", load::pages),
    ("memory", load::memory),
    ("event", event::run),
    ("live", live::run),
];

fn main() -> ExitCode {
    let chosen = BENCHMARKS.iter().filter(|(name, _)| env::args().any(|argument| argument == *name));
    let missed = chosen.filter(|(_, run)| !run()).count();
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A line of Linux's `/proc/PID/status`, in bytes: `VmRSS` is the memory in use, and `VmHWM` its peak.
fn memory(server: &Server, line: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).expect("this benchmark needs Linux");
    let kibibytes = status.split_whitespace().skip_while(|word| word.strip_suffix(':') != Some(line)).nth(1);
    kibibytes.unwrap().parse::<f64>().unwrap() * 1024.0
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
