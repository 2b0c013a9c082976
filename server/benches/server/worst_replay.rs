//! The time and memory that the dearest replays take, each as long as the limits allow.

use std::time::Instant;

use brickfall_engine::{
    Action::{Clockwise, HalfTurn, HardDrop, Left, Right, SoftDrop},
    Goal, Handling,
    Input::{self, Press, Release, Step, Undo},
    Mode, RuleSet,
    replay::{Header, MAX_BYTES, MAX_TIME},
};

use crate::{
    memory,
    support::{Db, Server, games},
};

const MOST_SECONDS: f64 = 1.0;
const MOST_MEBIBYTES: f64 = 64.0;

type FromSeed<'a> = &'a dyn Fn(u64) -> Vec<u8>;

/// Repeats `inputs`, `wait` milliseconds apart, until the game or the replay ends.
fn repeated(header: Header, wait: u32, inputs: &[Input]) -> Vec<u8> {
    let mut recorder = games::begun(header, 0);
    for &input in inputs.iter().cycle() {
        if recorder.game().ending().is_some() {
            break;
        }
        games::after(&mut recorder, wait, input);
    }
    recorder.to_bytes()
}

pub fn run() -> bool {
    let fast = |mode, seed| Header::new(mode, Handling::FAST, seed);
    let widest = |seed| {
        let mut header = fast(Mode::Custom, seed);
        (header.options.rule_set, header.options.goal) = (RuleSet::Modern, Goal::Survive);
        (header.options.columns, header.options.rows) = (40, 40);
        header
    };
    let zen = |seed, handling| Header::new(Mode::Zen, handling, seed);
    let quick = Handling::new(0, 0, 0, 0).unwrap();
    let sweeps = [Press(Left), Press(Right), Release(Right), Press(SoftDrop), Step(HalfTurn), Release(Left)];
    let spread = MAX_TIME / (MAX_BYTES as u32 / 2);
    let cases: [(&str, FromSeed); 7] = [
        ("a ranked game of turns", &|seed| repeated(fast(Mode::Marathon, seed), 0, &[Step(Clockwise)])),
        ("sweeps of a 40 by 40 wall", &|seed| {
            let mut header = widest(seed);
            header.handling = quick;
            repeated(header, 0, &[Press(Left), Press(Right)])
        }),
        ("a brick for each input", &|seed| repeated(zen(seed, quick), 0, &[Step(HardDrop)])),
        ("drop and undo", &|seed| repeated(zen(seed, quick), 0, &[Step(HardDrop), Undo])),
        ("the same on a 40 by 40 wall", &|seed| {
            let mut header = zen(seed, quick);
            (header.options.columns, header.options.rows) = (40, 40);
            repeated(header, 0, &[Step(HardDrop), Undo])
        }),
        ("six hours of sweeps", &|seed| repeated(zen(seed, quick), spread, &sweeps)),
        ("six hours of 1 ms timers", &|seed| {
            repeated(zen(seed, Handling::new(1, 1, 0, 1000).unwrap()), spread, &sweeps)
        }),
    ];

    let db = Db::sqlite();
    let server = Server::start(&db);
    let (browser, idle) = (server.player("Ann"), memory(&server, "VmHWM"));
    let mut is_met = true;
    for (name, make) in cases {
        let ticket = browser.ticket(Mode::Marathon);
        let replay = make(ticket.seed.unwrap());
        let (game, started) = (games::submission(&ticket, &replay), Instant::now());
        let status = browser.submit(&game).status;
        let (seconds, mebibytes) =
            (started.elapsed().as_secs_f64(), (memory(&server, "VmHWM") - idle) / 1024.0 / 1024.0);
        println!("{name:28}{:7} bytes: {status} in {seconds:.3} s, peak {mebibytes:.1} MiB above idle", replay.len());
        is_met &= status < 500 && seconds <= MOST_SECONDS && mebibytes <= MOST_MEBIBYTES;
    }
    is_met
}
