//! Tunes the coach's weights for one rule set, and prints them for `src/coach/weights.rs`.
//!
//! ```text
//! cargo run --release -p brickfall-engine --example tune -- classic [generations]
//! ```
//!
//! This is the cross-entropy method: play candidates drawn around a mean, and move the mean to the
//! best of them. On a whole wall a good candidate outlasts any budget, so they play on a low one,
//! without look-ahead. They are judged by bricks survived, and in `modern` by the score of clears.

#[path = "../tests/coach/player.rs"]
mod player;
#[path = "common/random.rs"]
mod random;

use brickfall_engine::coach::{Coach, Features};
use brickfall_engine::{Game, Options, RuleSet, Rules};

use self::player::{INSTANT, Table};
use self::random::Random;

const CANDIDATES: usize = 40;
const ELITE: usize = 8;
/// The bricks that each candidate plays, over as many games as that takes.
const BRICKS: u32 = 10_000;
/// What topping out costs a `modern` candidate, in points.
const TOP_OUT: f64 = 8000.0;
/// Benchmarks keep to seeds below this one.
const FIRST_SEED: u64 = 1 << 32;

fn main() {
    let mut args = std::env::args().skip(1);
    let name = args.next().unwrap_or_default();
    let rule_set = RuleSet::ALL.iter().copied().find(|rule_set| rule_set.name() == name);
    let (Some(rule_set), Ok(generations)) = (rule_set, args.next().map_or(Ok(30), |count| count.parse::<u64>())) else {
        eprintln!("usage: tune classic|bricks|modern [generations]");
        std::process::exit(2);
    };
    let rules = low_wall(rule_set);
    // The features that only `modern` has come last, and stay at zero under the other rule sets.
    let mut mean: Vec<f64> =
        first_guess(rule_set).to_array().into_iter().take_while(|&weight| weight != 0).map(f64::from).collect();
    let mut spread: Vec<f64> = mean.iter().map(|weight| 15.0 + weight.abs() * 0.4).collect();
    let mut random = Random(1);

    println!("published: {:.1}", fitness(&rules, published(), FIRST_SEED, 10 * BRICKS));
    for generation in 1..=generations {
        let mut candidates: Vec<_> = (0..CANDIDATES)
            .map(|_| mean.iter().zip(&spread).map(|(mean, spread)| mean + spread * random.normal()).collect::<Vec<_>>())
            .map(|weights| (fitness(&rules, rounded(&weights), FIRST_SEED * (generation + 1), BRICKS), weights))
            .collect();
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (feature, (mean, spread)) in mean.iter_mut().zip(&mut spread).enumerate() {
            let elite = || candidates[..ELITE].iter().map(|(_, weights)| weights[feature]);
            let centre = elite().sum::<f64>() / ELITE as f64;
            let deviation = (elite().map(|weight| (weight - *mean).powi(2)).sum::<f64>() / ELITE as f64).sqrt();
            // Half a step, since a few thousand bricks are a noisy measure.
            (*mean, *spread) = ((*mean + centre) / 2.0, (*spread + deviation) / 2.0);
        }
        println!("generation {generation}: median {:.1}", candidates[CANDIDATES / 2].0);
    }
    println!("tuned: {:.1}", fitness(&rules, rounded(&mean), FIRST_SEED, 10 * BRICKS));
    println!("{:#?}", rounded(&mean));
}

/// Thiery and Scherrer's published weights times ten, with the landing height in half rows.
fn published() -> Features {
    Features {
        landing: -63,
        eroded: 66,
        row_changes: -92,
        column_changes: -198,
        holes: -131,
        wells: -105,
        burden: -16,
        holed_rows: -240,
        ..Features::default()
    }
}

/// The published weights, and a guess for each feature of our own.
fn first_guess(rule_set: RuleSet) -> Features {
    let common = Features { steps: -10, danger: -10, ..published() };
    match rule_set {
        RuleSet::Modern => {
            Features { quad_rows: 100, slot: 100, slot_rows: 100, burned: -300, quad: 600, spun_rows: 600, ..common }
        }
        _ => common,
    }
}

fn low_wall(rule_set: RuleSet) -> Rules {
    let mut options = Options::of(rule_set);
    (options.gravity, options.rising) = (false, false);
    options.rows = match rule_set {
        RuleSet::Classic => 6,
        RuleSet::Bricks => 8,
        _ => 10,
    };
    Rules::new(options).expect("the options are in range")
}

fn rounded(weights: &[f64]) -> Features {
    Features::from_array(std::array::from_fn(|feature| weights.get(feature).map_or(0, |weight| weight.round() as i32)))
}

/// Bricks a game, or in `modern` points a brick.
fn fitness(rules: &Rules, weights: Features, seed: u64, bricks: u32) -> f64 {
    let coach = Coach::new(rules).looking_ahead(0).with_weights(weights);
    let (mut game, mut top_outs, mut points) = (Game::new(*rules, INSTANT, seed), 0, 0);
    for _ in 0..bricks {
        let lock = game.ask(&coach, 1).pop().and_then(|best| game.play(&best.keys, 0));
        points += lock.map_or(0, |lock| lock.clear.points);
        if game.ending().is_some() {
            top_outs += 1;
            game = Game::new(*rules, INSTANT, seed + top_outs);
        }
    }
    match rules.options().rule_set {
        RuleSet::Modern => (points as f64 - TOP_OUT * top_outs as f64) / f64::from(bricks),
        _ => f64::from(bricks) / (top_outs + 1) as f64,
    }
}
