//! The engine's benchmarks. `scripts/bench` runs them by name.

mod bot;
mod coach;
#[path = "../../tests/puzzle/draw.rs"]
mod draw;
#[path = "../../tests/coach/player.rs"]
mod player;
mod replays;
mod solver;
#[path = "../../tests/bot/table.rs"]
mod table;

const BENCHMARKS: [(&str, fn()); 7] = [
    ("survival", coach::survival),
    ("review", coach::planted),
    ("seek", replays::seek),
    ("verify", replays::verify),
    ("search", bot::search),
    ("levels", bot::levels),
    ("solve", solver::solve),
];

fn main() {
    // Cargo passes `--bench` only when it means to benchmark, and not under `cargo test`.
    let (flags, names): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|arg| arg.starts_with('-'));
    if flags.iter().any(|flag| flag == "--bench") {
        let chosen =
            BENCHMARKS.iter().filter(|(name, _)| names.is_empty() || names.iter().any(|chosen| chosen == name));
        chosen.for_each(|(_, run)| run());
    }
}
