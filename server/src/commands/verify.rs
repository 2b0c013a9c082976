//! `brickfall verify`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use brickfall_engine::{
    Mode,
    bot::Level,
    replay::{self, Verified},
    versus::{MAX_MATCH_BYTES, Match},
};
use serde::Serialize;

#[derive(Debug, clap::Args)]
pub struct Verify {
    /// Replay or match files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct GameLine {
    file: String,
    mode: &'static str,
    score: u64,
    lines: u32,
    /// Milliseconds of play.
    time: u32,
    /// Why no leaderboard would take the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    unranked: Option<String>,
    /// For a Custom game: why even a named mode with its options would not take it.
    #[serde(skip_serializing_if = "Option::is_none")]
    unranked_as_named: Option<String>,
}

#[derive(Serialize)]
struct MatchLine {
    file: String,
    mode: &'static str,
    first_to: u8,
    rounds: usize,
    /// The seat, from 1.
    winner: Option<usize>,
    seats: Vec<Seat>,
}

#[derive(Serialize)]
struct Seat {
    name: String,
    /// The level, for one of our bots.
    bot: Option<u8>,
    wins: u8,
    /// Milliseconds of play.
    time: u32,
    bricks: u32,
    sent: u32,
    cancelled: u32,
    dug: u32,
}

impl Verify {
    /// A bad file does not keep the others from being checked.
    pub fn run(self) -> Result<()> {
        let mut failures = 0;
        for file in &self.files {
            match verify(file) {
                Ok(line) => writeln!(io::stdout(), "{line}")?,
                Err(error) => {
                    eprintln!("{}: {error}", file.display());
                    failures += 1;
                }
            }
        }
        ensure!(failures == 0, "{failures} of {} files did not verify", self.files.len());
        Ok(())
    }
}

fn verify(file: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the engine to refuse it.
    File::open(file)?.take(MAX_MATCH_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let file = file.display().to_string();
    Ok(if Match::begins(&bytes) {
        serde_json::to_string(&match_line(file, &Match::decode(&bytes)?))?
    } else {
        serde_json::to_string(&game_line(file, &replay::verify(&bytes)?))?
    })
}

fn match_line(file: String, played: &Match) -> MatchLine {
    let seats = played.entrants().iter().enumerate().map(|(seat, entrant)| {
        let totals = played.totals(seat);
        Seat {
            name: entrant.name.clone(),
            bot: entrant.bot.map(Level::number),
            wins: played.wins(seat),
            time: totals.time,
            bricks: totals.bricks,
            sent: totals.exchange.sent,
            cancelled: totals.exchange.cancelled,
            dug: totals.exchange.dug,
        }
    });
    MatchLine {
        file,
        mode: Mode::Versus.name(),
        first_to: played.first_to(),
        rounds: played.rounds().len(),
        winner: played.winner().map(|seat| seat + 1),
        seats: seats.collect(),
    }
}

fn game_line(file: String, verified: &Verified) -> GameLine {
    let Verified { header, summary, unranked, .. } = verified;
    let as_named = verified.unranked_under(&header.options).filter(|_| header.mode.is_custom());
    GameLine {
        file,
        mode: header.mode.name(),
        score: summary.score,
        lines: summary.lines,
        time: summary.time,
        unranked: unranked.map(|reason| reason.to_string()),
        unranked_as_named: as_named.map(|reason| reason.to_string()),
    }
}
