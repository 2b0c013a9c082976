//! `brickfall duel`.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use brickfall_engine::versus::{Entrant, Match};
use clap::value_parser;

use crate::tbp::{self, Outcome, Player};

#[derive(Debug, clap::Args)]
pub struct Duel {
    /// The time that each bot thinks for a move
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = value_parser!(u64).range(1..=60_000))]
    move_time: u64,
    /// The time that a move takes on the game's clock, by which garbage ripens and a round ends
    #[arg(long, value_name = "MS", default_value_t = 500, value_parser = value_parser!(u32).range(50..=10_000))]
    pace: u32,
    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    matches: u32,
    /// The rounds that win a match
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=20))]
    first_to: u8,
    /// The first round's seed; each later round takes the next [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The folder for the matches' files. No file in it is replaced
    #[arg(long, value_name = "DIR", default_value = "duels")]
    out: PathBuf,
    /// The time that a bot may take to answer before it forfeits
    #[arg(long, value_name = "MS", default_value_t = 5000, value_parser = value_parser!(u64).range(1..=600_000))]
    patience: u64,
    /// Play no match: both place this many bricks with no garbage, and their attack is compared
    #[arg(long, value_name = "BRICKS", value_parser = value_parser!(u16).range(1..=10_000))]
    #[arg(conflicts_with_all = ["pace", "matches", "first_to", "out"])]
    alone: Option<u16>,
    /// The other bot's program and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

/// The rounds that our bot won, that the other won, and that were drawn.
#[derive(Default)]
struct Tally {
    by_top_out: [u32; 3],
    otherwise: [u32; 3],
}

impl Duel {
    pub fn run(self) -> Result<()> {
        let patience = Duration::from_millis(self.patience);
        // Ours is a program too, so that it is told no more than the other.
        let ours = Player::start(vec![env::current_exe()?.into(), "bot".into()], patience)?;
        let players = [ours, Player::start(self.command.clone(), patience)?];
        let mut duel = tbp::Duel { players, move_time: Duration::from_millis(self.move_time), pace: self.pace };
        let seed = self.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok)?;
        match self.alone {
            Some(bricks) => alone(&mut duel, seed, bricks),
            None => self.matches(&mut duel, seed),
        }
    }

    fn matches(&self, duel: &mut tbp::Duel, mut seed: u64) -> Result<()> {
        fs::create_dir_all(&self.out).with_context(|| format!("cannot make {}", self.out.display()))?;
        let (names, mut tally) = (duel.players.each_ref().map(|player| player.name.clone()), Tally::default());
        for _ in 0..self.matches {
            let mut played = Match::new(names.iter().map(|name| Entrant::person(name)).collect(), self.first_to);
            let first_seed = seed;
            while !played.is_over() {
                let (round, outcome) = duel.round(seed)?;
                played.add(&round);
                let (counts, cause) = match outcome {
                    Outcome::TopOut => (&mut tally.by_top_out, "a top-out".to_owned()),
                    Outcome::TimeUp => (&mut tally.otherwise, "the time limit".to_owned()),
                    Outcome::Forfeit(message) => (&mut tally.otherwise, format!("a forfeit: {message}")),
                };
                counts[round.winner().unwrap_or(2)] += 1;
                let result = round.winner().map_or("drawn".to_owned(), |seat| format!("won by {}", side(&names, seat)));
                let bricks = round.seats()[0].stats().bricks;
                writeln!(io::stdout(), "Seed {seed}: {result} at brick {bricks}, by {cause}")?;
                seed = seed.wrapping_add(1);
            }
            writeln!(io::stdout(), "Wrote {}", write(&self.out, first_seed, &played)?.display())?;
        }
        for (how, [won, lost, drawn]) in [("by top-out", tally.by_top_out), ("otherwise", tally.otherwise)] {
            let [ours, theirs] = [0, 1].map(|seat| side(&names, seat));
            writeln!(io::stdout(), "Rounds ended {how}: {ours} {won}, {theirs} {lost}, drawn {drawn}")?;
        }
        Ok(())
    }
}

fn alone(duel: &mut tbp::Duel, seed: u64, bricks: u16) -> Result<()> {
    let names = duel.players.each_ref().map(|player| player.name.clone());
    for (seat, (placed, attack)) in duel.alone(seed, bricks)?.into_iter().enumerate() {
        let (name, each) = (side(&names, seat), f64::from(attack) / f64::from(placed));
        writeln!(io::stdout(), "Seed {seed}: {name} sent {attack} rows in {placed} bricks, {each:.3} a brick")?;
    }
    Ok(())
}

/// A seat's name. The other bot may have the same as ours.
fn side(names: &[String; 2], seat: usize) -> String {
    if seat == 1 && names[0] == names[1] { format!("the other {}", names[1]) } else { names[seat].clone() }
}

/// Writes a match under the first name that is free.
fn write(folder: &Path, seed: u64, played: &Match) -> Result<PathBuf> {
    let path = |copy: u32| match copy {
        1 => folder.join(format!("duel-{seed}.brickfall")),
        _ => folder.join(format!("duel-{seed}-{copy}.brickfall")),
    };
    let path = (1..).map(path).find(|path| !path.exists()).context("every name is taken")?;
    let written = File::create_new(&path).and_then(|mut file| file.write_all(&played.to_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}
