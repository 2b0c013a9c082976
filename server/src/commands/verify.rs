//! `brickfall verify`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use brickfall_engine::replay::{self, Verified};
use serde::Serialize;

#[derive(Debug, clap::Args)]
pub struct Verify {
    /// Replay files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Line {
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

impl Verify {
    /// A bad file does not keep the others from being checked.
    pub fn run(self) -> Result<()> {
        let mut failures = 0;
        for file in &self.files {
            match verify(file) {
                Ok(line) => writeln!(io::stdout(), "{}", serde_json::to_string(&line)?)?,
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

fn verify(file: &Path) -> Result<Line> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the engine to refuse it.
    File::open(file)?.take(replay::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let verified = replay::verify(&bytes)?;
    let Verified { header, summary, unranked, .. } = &verified;
    let as_named = verified.unranked_under(&header.options).filter(|_| header.mode.is_custom());
    Ok(Line {
        file: file.display().to_string(),
        mode: header.mode.name(),
        score: summary.score,
        lines: summary.lines,
        time: summary.time,
        unranked: unranked.map(|reason| reason.to_string()),
        unranked_as_named: as_named.map(|reason| reason.to_string()),
    })
}
