//! Trains the bot's network by self-play, and writes its weights to a file.
//!
//! ```text
//! cargo run --release -p brickfall-engine --example train -- FILE ROUNDS WIDTH RATE
//! ```
//!
//! It goes on from the weights in `FILE`, or starts from random ones if there is no such file. In
//! each round the bot plays itself with a search of that `WIDTH`, and then learns from its latest
//! games at a rate that falls from `RATE` to a quarter of it. `scripts/train-bot` has the whole schedule.

mod learner;
#[path = "../common/random.rs"]
mod random;
mod sparring;

use std::error::Error;
use std::{env, fs, io};

use brickfall_engine::Kicks;
use brickfall_engine::bot::Search;
use brickfall_engine::bot::training::{self, Network, ROW};

use self::learner::Learner;
use self::random::Random;
use self::sparring::Sparring;

/// The lessons that a round adds.
const LESSONS: usize = 8192;
/// How often a lesson is learnt from, on average.
const REPEATS: usize = 4;
/// The most lessons that are kept. Older ones came from a weaker network.
const MEMORY: usize = 1_000_000;
const ROUNDS_A_REPORT: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let [file, rounds, width, rate]: [String; 4] =
        env::args().skip(1).collect::<Vec<_>>().try_into().map_err(|_| "usage: train FILE ROUNDS WIDTH RATE")?;
    let (rounds, width, rate): (usize, usize, f32) = (rounds.parse()?, width.parse()?, rate.parse()?);
    let mut random = Random((rounds * width) as u64);
    let mut learner = match fs::read(&file) {
        Ok(bytes) if bytes.len() == 2 * Network::WEIGHTS => Learner::from_bytes(&bytes),
        Ok(_) => return Err(format!("{file} is not of this network's size; remove it to start anew").into()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Learner::random(&mut random),
        Err(error) => return Err(error.into()),
    };
    let (mut search, mut sparring, mut lessons) = (Search::new(Kicks::Srs), Sparring::new(&mut random), Vec::new());

    for round in 1..=rounds {
        training::set_network(&mut search, Network::from_bytes(&learner.to_bytes()));
        let old = lessons.len();
        while lessons.len() < old + LESSONS {
            sparring.play(&mut search, width, &mut random, &mut lessons);
        }
        let value =
            lessons[old..].iter().map(|lesson| lesson.value as f32).sum::<f32>() / (LESSONS as f32 * ROW as f32);
        lessons.drain(..lessons.len().saturating_sub(MEMORY.min(LESSONS * round.div_ceil(3))));
        // The first lessons of a run are too few to learn from at the full rate.
        let rate = rate * (1.0 - 0.75 * round as f32 / rounds as f32) * (round as f32 / 20.0).min(1.0);
        let error = learner.learn(&lessons, REPEATS * LESSONS, rate, &mut random);
        if round % ROUNDS_A_REPORT == 0 || round == rounds {
            let tally = std::mem::take(&mut sparring.tally);
            let (attack, life) = (tally.attack as f32 / tally.bricks as f32, tally.bricks / tally.top_outs.max(1));
            println!("{round}: {attack:.3} rows a brick, {life} bricks a life, value {value:.1} ± {error:.2}");
            fs::write(&file, learner.to_bytes())?;
        }
    }
    Ok(())
}
