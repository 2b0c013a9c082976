//! How fast replays are checked and sought in.

use std::hint::black_box;
use std::time::{Duration, Instant};

use brickfall_engine::coach::{Coach, review};
use brickfall_engine::replay::{self, Header, Playback, Recorder, Replay, Timeline};
use brickfall_engine::{Handling, Millis, Mode};

use crate::player::{self, Table};

/// A game at a person's pace and handling, to its end or for so long.
fn game(mode: Mode, longest: Millis) -> Recorder {
    let mut recorder = Recorder::new(Header::new(mode, Handling::STANDARD, 1)).unwrap();
    let coach = Coach::new(recorder.game().rules()).looking_ahead(1);
    while recorder.game().ending().is_none() && recorder.game().now() < longest {
        recorder.follow(&coach, 1, 140);
    }
    recorder
}

/// The median time of `work`, which is given the number of the run.
fn median<T>(runs: u32, work: impl Fn(u32) -> T) -> Duration {
    let time = |run| {
        let start = Instant::now();
        black_box(work(black_box(run)));
        start.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(time).collect();
    times.sort();
    times[times.len() / 2]
}

pub fn verify() {
    let sprint = game(Mode::Sprint, Millis::MAX).to_bytes();
    let summary = replay::verify(&sprint).unwrap().summary;
    assert!(summary.reached_goal());
    let time = median(2001, |_| replay::verify(&sprint));
    let played = Duration::from_millis(summary.time.into());
    let ratio = played.div_duration_f64(time);
    println!("verify: a sprint of {played:.0?} in {time:.0?}, {ratio:.0} times real time");
    assert!(ratio >= 100_000.0, "the target is 100,000");

    let [short, long] = [sprint, game(Mode::Marathon, Millis::MAX).to_bytes()].map(|bytes| {
        let allocations = allocation_counter::measure(|| drop(black_box(replay::verify(&bytes)))).count_total;
        println!("verify: {allocations} allocations for {} inputs", Replay::decode(&bytes).unwrap().records().len());
        allocations
    });
    assert!(long <= short + 1, "allocations must not grow with the inputs");
}

pub fn seek() {
    const HOUR: Millis = 60 * 60 * 1000;
    let replay = player::finish(game(Mode::Custom, HOUR));
    assert!(replay.duration() >= HOUR);
    let (timeline, start) = (Timeline::new(replay.clone()).unwrap(), Playback::new(replay.clone()).unwrap());
    let opening = median(5, |_| Timeline::new(replay.clone()));
    let seeking = median(1000, |run| timeline.seek(run * 7919 % 1000 * (HOUR / 1000) + run));
    let playing = median(5, |_| start.clone().advance(HOUR));
    let (bricks, ratio) = (timeline.placed().len(), playing.div_duration_f64(seeking));
    println!(
        "seek: an hour of {bricks} bricks opens in {opening:.0?} and is reviewed in {:.0?}",
        median(3, |_| review(replay.clone()))
    );
    println!("seek: {seeking:.0?} a seek, {ratio:.0} times as fast as playing to the end");
    assert!(ratio >= 50.0, "a seek must not play the game from its start");
}
