//! How fast the bot searches, and how its levels stand to each other.

use std::time::Instant;

use brickfall_engine::bot::{Level, Position, Search};
use brickfall_engine::coach::Situation;
use brickfall_engine::versus::Totals;
use brickfall_engine::{Kicks, Millis};

use crate::table::{Table, level};

/// A search of positions from real rounds, beside the move finder that knows the keys.
pub fn search() {
    let mut situations = Vec::new();
    for seed in 1..=10 {
        let mut table = Table::new(seed, &[level(6); 2]);
        for second in (4..44).step_by(2) {
            table.play(second * 1000);
            situations.extend(Situation::of(table.round.seats()[0].game()));
        }
    }
    let started = Instant::now();
    let placements: usize = situations.iter().map(|situation| situation.placements().len()).sum();
    let by_keys = placements as f64 / started.elapsed().as_secs_f64();

    let positions: Vec<_> = situations.iter().map(|situation| Position::of(situation, 300)).collect();
    let mut search = Search::new(Kicks::SrsPlus);
    let mut run = || positions.iter().map(|position| search.run(position, 6, 300).nodes).sum::<u64>();
    let (started, nodes) = (Instant::now(), run());
    let valued = nodes as f64 / started.elapsed().as_secs_f64();
    let allocations = allocation_counter::measure(|| _ = run()).count_total as f64 / positions.len() as f64;
    println!(
        "search: {:.2} million states valued a second, {:.1} times the placements that are listed with keys; \
         {} states and {allocations:.1} allocations a search",
        valued / 1e6,
        valued / by_keys,
        nodes / positions.len() as u64,
    );
    assert!(allocations < 10.0, "no allocation may be for a node");
}

/// A hundred rounds between each level and the one below, by their keys and under gravity.
pub fn levels() {
    let mut fewest = usize::MAX;
    for pair in Level::ALL.windows(2) {
        let (mut won, mut sums) = (0, [[0.0; 3]; 2]);
        for seed in 1..=100 {
            let mut table = Table::new(seed, pair);
            table.play(Millis::MAX);
            won += usize::from(table.round.winner() == Some(1));
            for (sums, Totals { time, bricks, exchange, .. }) in
                sums.iter_mut().zip(table.round.seats().iter().map(Totals::of))
            {
                sums.iter_mut().zip([time, bricks, exchange.attack()]).for_each(|(sum, more)| *sum += f64::from(more));
            }
        }
        let [lower, upper] = sums.map(|[time, bricks, attack]| {
            format!("{:.2} bricks a second and {:.0} rows a minute", 1000.0 * bricks / time, 60_000.0 * attack / time)
        });
        let (number, seconds) = (pair[1].number(), sums[0][0] / 100_000.0);
        println!("levels: {number} wins {won} of 100, in {seconds:.0} s a round, with {upper}, against {lower}");
        fewest = fewest.min(won);
    }
    assert!(fewest >= 70, "the target is 70");
}
